import type { FileStatus } from "@tusker/filesystem";
import { printable } from "../../output.js";
import type { Call } from "../call.js";
import type { FsCommands } from "../definition.js";
import { formatLocalMinute, formatSize } from "../format.js";
import { children, type Item, requireNoLoop } from "../items.js";
import { formatMode } from "../mode.js";

export const LISTING_COMMANDS: FsCommands = {
  ls: {
    summary:
      "Lists files. -C paths only, -d directories as themselves, -h short sizes, -q ? for control characters, " +
      "-R recursively, -t by time, -S by size, -r reversed, -u access times.",
    flags: ["C", "d", "h", "q", "R", "t", "S", "r", "u"],
    operands: "[<path> ...]",
    operandsMin: 0,
    run(call) {
      const listing = new Listing(call);
      return call.each((item) => listing.show(item), call.operands.length > 0 ? call.operands : ["."]);
    },
  },
};

class Listing {
  readonly #call: Call;
  /** As in Hadoop, columns widen as the listing goes on and never narrow. */
  readonly #widths = { replication: 3, owner: 0, group: 0, size: 10 };

  constructor(call: Call) {
    this.#call = call;
  }

  show(item: Item): Promise<void> {
    return item.status.isDirectory && !this.#call.has("d") ? this.#showFolder(item) : this.#showItems([item]);
  }

  async #showFolder(folder: Item): Promise<void> {
    const call = this.#call;
    const items: Item[] = [];
    for await (const child of children(folder)) items.push(child);
    if (items.length > 0 && !call.has("R", "C")) await call.out.remark(`Found ${items.length} items`);

    const direction = call.has("r") ? -1 : 1;
    if (call.has("t")) items.sort((a, b) => direction * (this.#timeOf(b.status) - this.#timeOf(a.status)));
    else if (call.has("S")) items.sort((a, b) => direction * (b.status.size - a.status.size));
    else if (call.has("r")) items.reverse();
    await this.#showItems(items);
  }

  async #showItems(items: readonly Item[]): Promise<void> {
    const call = this.#call;
    for (const { status } of items) {
      for (const column of ["replication", "owner", "group", "size"] as const) {
        this.#widths[column] = Math.max(this.#widths[column], String(status[column]).length);
      }
    }
    for (const item of items) {
      await call.out.report(this.#line(item), item.status);
      if (!item.status.isDirectory || !call.has("R") || call.has("d")) continue;
      await call.attempt(() => requireNoLoop(item).then(() => this.#showFolder(item)), item);
    }
  }

  #line({ shown, status }: Item): string {
    const call = this.#call;
    const name = call.has("q") ? printable(shown) : shown;
    if (call.has("C")) return name;
    return [
      (status.isDirectory ? "d" : "-") + formatMode(status.mode),
      (status.isDirectory ? "-" : String(status.replication)).padStart(this.#widths.replication),
      status.owner.padEnd(this.#widths.owner),
      status.group.padEnd(this.#widths.group),
      formatSize(status.size, call.has("h")).padStart(this.#widths.size),
      formatLocalMinute(this.#timeOf(status)),
      name,
    ].join(" ");
  }

  #timeOf(status: FileStatus): number {
    return this.#call.has("u") ? status.accessedMs : status.modifiedMs;
  }
}

import { type FileLayout, FileSystemError, type FileSystems } from "@tusker/filesystem";
import { errorCode, errorMessage } from "@tusker/rpc";
import type { Output, Write } from "../output.js";
import { type Arguments, FsUsageError } from "./definition.js";
import {
  children,
  existing,
  expand,
  type Item,
  locate,
  type Place,
  refusal,
  requireNoLoop,
  type WorkingFolder,
} from "./items.js";

/** All that `tusker fs` knows of the world. */
export interface Shell {
  readonly fileSystems: FileSystems;
  /** For plain paths. */
  readonly folder: WorkingFolder;
  /** For the plain paths that are always local, such as the sources of `-put`. */
  readonly localFolder: WorkingFolder;
  readonly user: string;
  /** For the files that commands create. */
  readonly layout: FileLayout;
  readonly stdin: () => AsyncIterable<Uint8Array>;
  readonly stdout: Write;
  readonly stderr: (text: string) => void;
  readonly json: boolean;
}

/** One run of one command. A path that fails is reported and sets the exit code, and the rest go on. */
export class Call implements Arguments {
  readonly flags: ReadonlyMap<string, string>;
  readonly operands: readonly string[];
  readonly shell: Shell;
  readonly out: Output;
  readonly #name: string;
  failed = false;

  constructor(name: string, { flags, operands }: Arguments, shell: Shell, out: Output) {
    this.#name = name;
    this.flags = flags;
    this.operands = operands;
    this.shell = shell;
    this.out = out;
  }

  has(...flags: string[]): boolean {
    return flags.some((flag) => this.flags.has(flag));
  }

  warn(message: string): void {
    this.shell.stderr(`${this.#name}: ${message}\n`);
  }

  async attempt(work: () => Promise<unknown>, place?: Place): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof FsUsageError || errorCode(error) === "EPIPE") throw error;
      this.failed = true;
      if (!(error instanceof FileSystemError)) return this.warn(errorMessage(error));
      this.warn(`\`${error.path === place?.path ? place.shown : error.path}': ${error.reason}`);
    }
  }

  /** The place that `operand` names as it is written, for a path that a command may create. */
  async place(operand: string, from = this.shell.folder): Promise<Place> {
    const { fs, path } = locate(operand, from, this.shell.fileSystems);
    return { fs, path, shown: operand, status: await fs.stat(path) };
  }

  /** Expands globs. One that matches nothing is a failure. */
  async places(operands = this.operands, from = this.shell.folder): Promise<Place[]> {
    const found: Place[][] = [];
    for (const shown of operands) {
      await this.attempt(async () => {
        const matches = await expand(shown, from, this.shell.fileSystems);
        if (matches.length === 0) throw refusal("NOT_FOUND", { shown });
        found.push(matches);
      });
    }
    return found.flat();
  }

  /** Visits whatever `operands` name, all of which must exist. */
  async each(visit: (item: Item) => Promise<unknown>, operands = this.operands): Promise<void> {
    for (const place of await this.places(operands))
      await this.attempt(async () => visit(existing(place)), place);
  }

  /** Visits `item` and everything below it, a directory before its children. */
  async walk(item: Item, visit: (item: Item) => Promise<unknown>): Promise<void> {
    await visit(item);
    if (!item.status.isDirectory) return;
    for await (const child of children(item)) {
      await this.attempt(async () => {
        if (child.status.isDirectory) await requireNoLoop(child);
        await this.walk(child, visit);
      }, child);
    }
  }
}

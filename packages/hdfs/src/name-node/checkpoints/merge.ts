import { PassThrough } from "node:stream";
import { type Journal, RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT, SESSION_ENDED } from "../../errors.js";
import { CheckpointPage } from "../../generated/stored.js";
import { bytesFor, takePage } from "../pages.js";
import type { CheckpointStore } from "./checkpoint-store.js";

export interface MergePlan {
  readonly id: string;
  readonly checkpoints: CheckpointStore;
  readonly journal: Journal;
  /** The journal entries to merge: from the checkpoint's number up to one that is synced, exclusive. */
  readonly from: number;
  readonly until: number;
}

/** The NameNode's side of one merge: it hands out the checkpoint and the edits, and takes in their sum. */
export class Merge {
  readonly plan: MergePlan;
  readonly #pages: AsyncIterator<Uint8Array>;
  readonly #edits: AsyncIterator<Uint8Array[]>;
  // Its errors come back by way of `#stored`.
  readonly #upload = new PassThrough({ objectMode: true, highWaterMark: 1 }).on("error", () => {});
  #stored: Promise<void> | undefined;
  #lastPage: Uint8Array | undefined;

  constructor(plan: MergePlan) {
    this.plan = plan;
    this.#pages = plan.checkpoints.read()[Symbol.asyncIterator]();
    this.#edits = editPages(plan);
  }

  async readCheckpoint(): Promise<Uint8Array[]> {
    const next = await this.#pages.next();
    return next.done ? [] : [next.value];
  }

  async readEdits(): Promise<Uint8Array[]> {
    return (await this.#edits.next()).value ?? [];
  }

  async writePage(page: Uint8Array): Promise<void> {
    if (!this.#stored && CheckpointPage.decode(page).header?.sequence !== this.plan.until) throw notWhole();
    this.#stored ??= this.plan.checkpoints.write(this.#upload);
    this.#lastPage = page;
    await Promise.race([new Promise((resolve) => this.#upload.write(page, resolve)), this.#stored]);
  }

  /** Resolves once the new checkpoint has durably taken the old one's place. */
  async finish(): Promise<void> {
    if (!this.#lastPage || !CheckpointPage.decode(this.#lastPage).last) throw notWhole();
    this.#upload.end();
    await this.#stored;
  }

  async cancel(): Promise<void> {
    this.#upload.destroy(mergeEnded());
    await Promise.allSettled([this.#stored, this.#pages.return?.(), this.#edits.return?.()]);
  }
}

export function mergeEnded(): RpcError {
  return new RpcError(
    SESSION_ENDED,
    "The NameNode has restarted or begun another merge. Run one SecondaryNameNode.",
  );
}

function notWhole(): RpcError {
  return new RpcError(INVALID_ARGUMENT, "That is not the whole of the checkpoint that this merge is for.");
}

async function* editPages({ journal, from, until }: MergePlan): AsyncGenerator<Uint8Array[]> {
  let left = until - from;
  for await (const batch of journal.read(from)) {
    const entries = batch.slice(0, left);
    left -= entries.length;
    while (entries.length > 0) {
      yield entries.splice(0, takePage(entries, (entry) => bytesFor() + entry.length).items.length);
    }
    if (left === 0) return;
  }
}

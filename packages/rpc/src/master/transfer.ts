import { PassThrough } from "node:stream";
import { RpcError, UNAVAILABLE } from "../errors.js";
import type { Journal } from "../journal/journal.js";
import { MESSAGE_BYTES_MAX } from "../transport/transport.js";
import { notWhole, readMark } from "./checkpoint.js";
import type { CheckpointStore } from "./checkpoint-store.js";

const PAGE_BYTES = MESSAGE_BYTES_MAX / 2;
/** Room for an entry's tag and length in a message. */
const FRAMING_BYTES = 8;

export interface TransferPlan {
  readonly id: string;
  readonly checkpoints: CheckpointStore;
  readonly journal: Journal;
  /** Journal entries: from the stored checkpoint's number up to one that is synced, exclusive. */
  readonly from: number;
  readonly until: number;
}

/** The active master's side of one transfer: it hands out its checkpoint and entries, and takes a later one. */
export class Transfer {
  readonly plan: TransferPlan;
  /** How many calls it has had. */
  steps = 0;
  uploadedBytes = 0;
  readonly #pages: AsyncIterator<Uint8Array>;
  readonly #entries: AsyncIterator<Uint8Array[]>;
  // Its errors come back by way of `#stored`.
  readonly #upload = new PassThrough({ objectMode: true, highWaterMark: 1 }).on("error", () => {});
  #stored: Promise<void> | undefined;
  #sequence: number | undefined;
  #isWhole = false;

  constructor(plan: TransferPlan) {
    this.plan = plan;
    this.#pages = plan.checkpoints.read()[Symbol.asyncIterator]();
    this.#entries = entryPages(plan.journal, plan.from, plan.until);
  }

  async readCheckpoint(): Promise<Uint8Array[]> {
    const next = await this.#pages.next();
    return next.done ? [] : [next.value];
  }

  async readEntries(): Promise<Uint8Array[]> {
    return (await this.#entries.next()).value ?? [];
  }

  async writePage(page: Uint8Array): Promise<void> {
    const { from, until, checkpoints } = this.plan;
    const mark = readMark(page);
    if (this.#stored) this.#isWhole = mark === this.#sequence;
    else if (mark === undefined || mark < from || mark > until) throw outOfRange(from, until);
    this.#sequence ??= mark;
    this.uploadedBytes += page.length;
    this.#stored ??= checkpoints.write(this.#upload);
    await Promise.race([new Promise((resolve) => this.#upload.write(page, resolve)), this.#stored]);
  }

  /** Resolves with the new checkpoint's number, once it has durably taken the old one's place. */
  async finish(): Promise<number> {
    if (!this.#isWhole) throw notWhole();
    this.#upload.end();
    await this.#stored;
    return this.#sequence!;
  }

  async cancel(): Promise<void> {
    this.#upload.destroy(transferEnded());
    await Promise.allSettled([this.#stored, this.#pages.return?.(), this.#entries.return?.()]);
  }
}

export function transferEnded(): RpcError {
  return new RpcError(
    UNAVAILABLE,
    "The master has restarted or begun another transfer of checkpoints. Run one standby or secondary.",
  );
}

function outOfRange(from: number, until: number): RpcError {
  return new RpcError(UNAVAILABLE, `The master takes only a checkpoint from entry ${from} to ${until}.`);
}

/** The entries numbered from `from` up to `until`, exclusive, in batches that fit a message. */
export async function* entryPages(
  journal: Journal,
  from: number,
  until: number,
): AsyncGenerator<Uint8Array[]> {
  let left = until - from;
  for await (const batch of journal.read(from)) {
    let page: Uint8Array[] = [];
    let bytes = 0;
    for (const entry of batch.slice(0, left)) {
      bytes += entry.length + FRAMING_BYTES;
      if (bytes > PAGE_BYTES && page.length > 0) {
        yield page;
        page = [];
        bytes = entry.length + FRAMING_BYTES;
      }
      page.push(entry);
    }
    if (page.length > 0) yield page;
    left -= batch.length;
    if (left <= 0) return;
  }
}

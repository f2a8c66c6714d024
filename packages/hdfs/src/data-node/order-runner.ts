import { errorMessage } from "@tusker/rpc";
import type { CopyOrder, Orders } from "../generated/daemons.js";
import { DEFAULT_WRITE_STALL_MS, sendBlock } from "../transfer/pipeline.js";
import { Throttle } from "./throttle.js";
import type { DataNodeContext } from "./transfer-handler.js";

/** Carries out the NameNode's orders, and enters the outcomes in the ledger. */
export class OrderRunner {
  readonly #context: DataNodeContext;
  readonly #onOutcome: () => void;
  readonly #copying = new Set<AbortController>();
  #verifying: Promise<void> = Promise.resolve();

  constructor(context: DataNodeContext, onOutcome: () => void) {
    this.#context = context;
    this.#onOutcome = onOutcome;
  }

  /** Deletions are done on return. The rest goes on in the background. */
  run({ deletions, copies, verifyIds }: Orders): void {
    for (const replica of deletions) this.#context.store.delete(replica);
    if (deletions.length > 0) this.#onOutcome();
    for (const order of copies) void this.#copy(order).then(this.#onOutcome);
    for (const blockId of verifyIds) {
      this.#verifying = this.#verifying.then(() => this.#verify(blockId)).then(this.#onOutcome);
    }
  }

  /** The NameNode forgets a session's copies when it ends. */
  abortCopies(): void {
    for (const copy of this.#copying) copy.abort();
  }

  async #copy({ copyId, replica, targets, bytesPerSecond }: CopyOrder): Promise<void> {
    const { store, clock, log } = this.#context;
    const transfer = { ...replica!, pipeline: targets, firstFrame: 0, stallMs: DEFAULT_WRITE_STALL_MS };
    const copy = new AbortController();
    this.#copying.add(copy);
    const frames = new Throttle(clock, bytesPerSecond || Infinity, copy.signal).paced(store.frames(transfer));
    let stored = false;
    try {
      for await (const _ of sendBlock(this.#context, transfer, frames, copy.signal));
      stored = true;
    } catch (error) {
      log.warn({ blockId: transfer.blockId, reason: errorMessage(error) }, "Could not copy a replica.");
    }
    this.#copying.delete(copy);
    if (!copy.signal.aborted) store.ledger.addCopyResult({ copyId, stored });
  }

  async #verify(blockId: number): Promise<void> {
    const { store } = this.#context;
    if (store.ledger.get(blockId)) await store.verify(blockId);
    else store.ledger.remove(blockId);
  }
}

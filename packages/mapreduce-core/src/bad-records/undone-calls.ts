import { AsyncLocalStorage } from "node:async_hooks";
import { JobError } from "../errors.js";

/**
 * Work that a call started can outlive its failure: `Promise.all` rejects at the first error, and the
 * other promises go on. What they emit or count would pass for that of whichever call is running then.
 */
export class UndoneCalls {
  readonly #origin = new AsyncLocalStorage<number>();
  readonly #undone = new Set<number | undefined>();
  #latest = 0;

  run(call: () => unknown): unknown {
    return this.#origin.run(++this.#latest, call);
  }

  undoLatest(): void {
    this.#undone.add(this.#latest);
  }

  /**
   * `Promise.all` swallows this error. Dropping the work without one would lose good pairs in silence
   * where they come from the callbacks of a connection that a bad record happened to open.
   */
  refuseTheirWork(): void {
    if (this.#undone.size === 0 || !this.#undone.has(this.#origin.getStore())) return;
    throw new JobError(
      "Work that a bad record had started went on to emit or count. Await its result, and emit that from the call itself.",
    );
  }

  close(): void {
    this.#origin.disable();
  }
}

import type { Clock } from "./clock.js";

/** Callers who wait for news, but not for ever. */
export class Waiters {
  readonly #clock: Clock;
  readonly #wakers = new Set<() => void>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Resolves at the next `wake`, after `timeoutMs`, or when `signal` aborts. */
  wait(timeoutMs: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const wake = (): void => {
        cancelTimer();
        signal?.removeEventListener("abort", wake);
        this.#wakers.delete(wake);
        resolve();
      };
      const cancelTimer = this.#clock.after(timeoutMs, wake);
      signal?.addEventListener("abort", wake);
      this.#wakers.add(wake);
    });
  }

  wake(): void {
    for (const wake of this.#wakers) wake();
  }
}

/** Stops waiting for `work` on an abort. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

import type { Clock } from "@tusker/rpc";

/** Requests that stay open until something happens to their key, or their time is over. */
export class LongPolls {
  readonly #clock: Clock;
  readonly #open = new Map<string, Set<() => void>>();
  #closed = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Resolves once `ready`, which is checked now and at each `wake` of the key, or after the timeout. */
  async until(key: string, timeoutMs: number, ready: () => boolean): Promise<void> {
    const deadlineMs = this.#clock.now() + timeoutMs;
    while (!this.#closed && !ready() && this.#clock.now() < deadlineMs) {
      await this.#next(key, deadlineMs - this.#clock.now());
    }
  }

  wake(key: string): void {
    for (const resume of this.#open.get(key) ?? []) resume();
  }

  close(): void {
    this.#closed = true;
    for (const key of this.#open.keys()) this.wake(key);
  }

  #next(key: string, timeoutMs: number): Promise<void> {
    const polls = this.#open.get(key) ?? new Set();
    this.#open.set(key, polls);
    return new Promise((resolve) => {
      const resume = (): void => {
        cancelTimer();
        polls.delete(resume);
        if (polls.size === 0) this.#open.delete(key);
        resolve();
      };
      const cancelTimer = this.#clock.after(timeoutMs, resume);
      polls.add(resume);
    });
  }
}

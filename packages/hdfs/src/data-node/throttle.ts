import { type Clock, Waiters } from "@tusker/rpc";
import { type Frame, lengthOf } from "../transfer/frames.js";

/** Time spent on the work itself counts towards the wait, but an idle spell saves up no more than this. */
const CREDIT_MS_MAX = 100;

/** Holds background work to a number of bytes a second. */
export class Throttle {
  readonly #clock: Clock;
  readonly #bytesPerSecond: number;
  readonly #signal: AbortSignal;
  #paidUntilMs: number;

  constructor(clock: Clock, bytesPerSecond: number, signal: AbortSignal) {
    this.#clock = clock;
    this.#bytesPerSecond = bytesPerSecond;
    this.#signal = signal;
    this.#paidUntilMs = clock.now();
  }

  /** Waits until `bytes` more are within the limit. Rejects once the signal has aborted. */
  async take(bytes: number): Promise<void> {
    const nowMs = this.#clock.now();
    this.#paidUntilMs =
      Math.max(this.#paidUntilMs, nowMs - CREDIT_MS_MAX) + (1000 * bytes) / this.#bytesPerSecond;
    const waitMs = Math.ceil(this.#paidUntilMs - nowMs);
    if (waitMs > 0) await new Waiters(this.#clock).wait(waitMs, this.#signal);
    this.#signal.throwIfAborted();
  }

  async *paced(frames: AsyncIterable<Frame>): AsyncIterable<Frame> {
    for await (const frame of frames) {
      await this.take(lengthOf(frame));
      yield frame;
    }
  }
}

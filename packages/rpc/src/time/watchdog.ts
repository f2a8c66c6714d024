import { RpcError, TIMEOUT } from "../errors.js";
import { type CancelTimer, type Clock, every } from "./clock.js";

/** Time is counted in steps, so a pause of our own process, however long, uses up only one. */
const STEPS = 4;

/** Aborts an exchange whose other side has gone quiet while we wait for it. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly #clock: Clock;
  readonly #stallMs: number;
  #cancelTimer: CancelTimer | undefined;

  constructor(clock: Clock, stallMs: number) {
    this.#clock = clock;
    this.#stallMs = stallMs;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  restart(): void {
    this.stop();
    let steps = 0;
    this.#cancelTimer = every(this.#clock, this.#stallMs / STEPS, () => {
      if (++steps < STEPS) return;
      this.stop();
      this.#controller.abort(new RpcError(TIMEOUT, `It made no progress for ${this.#stallMs} ms.`));
    });
  }

  stop(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }
}

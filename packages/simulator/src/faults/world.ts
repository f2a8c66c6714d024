import { setImmediate } from "node:timers/promises";
import { errorMessage } from "@tusker/rpc";
import { randomStream } from "../random.js";
import { Timeline } from "../timeline.js";
import { Dice } from "./dice.js";

/** Any date will do but 1970, which daemons take for "never". */
const START_MS = 1_700_000_000_000;

/** One run's time, luck and findings. */
export class World {
  readonly violations: string[] = [];
  readonly #seed: number;
  readonly #timeline = new Timeline();
  readonly #trace: ((line: string) => void) | undefined;

  constructor(seed: number, trace?: (line: string) => void) {
    this.#seed = seed;
    this.#trace = trace;
  }

  get nowMs(): number {
    return START_MS + this.#timeline.nowMs;
  }

  get elapsedMs(): number {
    return this.#timeline.nowMs;
  }

  dice(name: string): Dice {
    return new Dice(randomStream(this.#seed, name));
  }

  after(delayMs: number, action: () => void): void {
    this.#timeline.after(delayMs, action);
  }

  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  note(line: string): void {
    this.#trace?.(`${(this.elapsedMs / 1000).toFixed(3).padStart(8)} ${line}`);
  }

  violate(promise: string): void {
    this.note(`VIOLATION: ${promise}`);
    this.violations.push(promise);
  }

  /** Lets time pass until `work` is over or has broken a promise. False if `limitMs` came first. */
  async run(work: Promise<unknown>, limitMs: number): Promise<boolean> {
    let isOver = false;
    work.catch((error: unknown) => this.violate(errorMessage(error))).finally(() => (isOver = true));
    for (;;) {
      // Nothing here waits for real I/O, so one turn lets every promise go as far as it can.
      await setImmediate();
      if (isOver || this.violations.length > 0) return true;
      if (this.#timeline.nextMs > limitMs) return false;
      this.#timeline.moveTo(this.#timeline.nextMs);
    }
  }
}

import TinyQueue from "tinyqueue";

interface Event {
  readonly atMs: number;
  readonly order: number;
  readonly action: () => void;
}

/** Virtual time, in whole milliseconds. Events of one instant happen in the order that they were added. */
export class Timeline {
  nowMs = 0;
  readonly #events = new TinyQueue<Event>([], (a, b) => a.atMs - b.atMs || a.order - b.order);
  #added = 0;

  /** Infinity if nothing is to come. */
  get nextMs(): number {
    return this.#events.peek()?.atMs ?? Number.POSITIVE_INFINITY;
  }

  after(delayMs: number, action: () => void): void {
    this.#events.push({ atMs: this.nowMs + Math.round(delayMs), order: this.#added++, action });
  }

  /** `atMs` must not be later than `nextMs`. */
  moveTo(atMs: number): void {
    this.nowMs = atMs;
    while (this.nextMs <= atMs) this.#events.pop()!.action();
  }
}

import type { TaskKind } from "../../generated/job.js";
import { first } from "../first.js";
import type { Tracker } from "./tracker.js";

/** The cluster's slots of one kind, on the trackers that are open to new tasks. */
export class SlotPool {
  readonly trackers = new Set<Tracker>();
  total = 0;
  free = 0;
  /** Held by attempts that have been told to stop. */
  vacating = 0;
  /**
   * Taken by preemption and not yet given out again. While there are any, no job waits for locality.
   * They count from the order to stop: from then on, the loser could take a free slot in their place.
   */
  reclaimed = 0;
  readonly #kind: TaskKind;
  /** Trackers that have a free slot, by how many. */
  readonly #byFree: Set<Tracker>[] = [];
  /** The same trackers, by rack. */
  readonly #byRack = new Map<string, Set<Tracker>>();
  /** Kept until a slot changes hands, because many jobs may be offered the same one. */
  #emptiest: Tracker | undefined;

  constructor(kind: TaskKind) {
    this.#kind = kind;
  }

  add(tracker: Tracker): void {
    if (tracker.slots[this.#kind] === 0) return;
    this.trackers.add(tracker);
    this.total += tracker.slots[this.#kind];
    this.#list(tracker);
  }

  delete(tracker: Tracker): void {
    if (!this.trackers.delete(tracker)) return;
    this.total -= tracker.slots[this.#kind];
    this.#unlist(tracker);
  }

  take(tracker: Tracker): void {
    this.#adjust(tracker, -1);
  }

  release(tracker: Tracker): void {
    this.#adjust(tracker, 1);
  }

  /** The first answer of `pick` among trackers with a free slot, emptiest first, which spreads the load. */
  search<Found>(pick: (tracker: Tracker) => Found | undefined): Found | undefined {
    for (let free = this.#byFree.length - 1; free > 0; free--) {
      const trackers = this.#byFree[free]!;
      if (trackers.size === 0) continue;
      for (const tracker of trackers) {
        const found = pick(tracker);
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }

  /** A tracker with the most free slots, if any has one. */
  get emptiest(): Tracker | undefined {
    this.#emptiest ??= this.search((tracker) => tracker);
    return this.#emptiest;
  }

  freeInRack(rack: string): Tracker | undefined {
    return first(this.#byRack.get(rack));
  }

  #adjust(tracker: Tracker, by: number): void {
    if (tracker.isOpen) this.#unlist(tracker);
    tracker.free[this.#kind] += by;
    if (tracker.isOpen) this.#list(tracker);
  }

  #list(tracker: Tracker): void {
    const free = tracker.free[this.#kind];
    this.free += free;
    this.#emptiest = undefined;
    while (this.#byFree.length <= free) this.#byFree.push(new Set());
    if (free === 0) return;
    this.#byFree[free]!.add(tracker);
    if (!this.#byRack.get(tracker.rack)?.add(tracker)) this.#byRack.set(tracker.rack, new Set([tracker]));
  }

  #unlist(tracker: Tracker): void {
    const free = tracker.free[this.#kind];
    this.free -= free;
    this.#emptiest = undefined;
    this.#byFree[free]!.delete(tracker);
    this.#byRack.get(tracker.rack)?.delete(tracker);
  }
}

import type { TaskKind } from "../../generated/job.js";
import { TASK_KINDS } from "../../scheduler/index.js";
import { SlotPool } from "./slot-pool.js";
import type { Tracker } from "./tracker.js";

/** The live trackers, one per node, and their slots. */
export class Trackers {
  readonly byNode = new Map<string, Tracker>();
  /** In the order that they joined. */
  readonly all: Tracker[] = [];
  readonly pools: Readonly<Record<TaskKind, SlotPool>> = {
    map: new SlotPool("map"),
    reduce: new SlotPool("reduce"),
  };
  /** So that a late copy of a lost session's first heartbeat cannot bring it back. */
  readonly #lostSessions = new Map<string, string>();

  add(tracker: Tracker): void {
    this.byNode.set(tracker.node, tracker);
    this.all.push(tracker);
  }

  /** Opens or closes the tracker to new tasks, as it now deserves. What runs there runs on. */
  review(tracker: Tracker): void {
    if (tracker.isOpen !== tracker.isFit) this.#setOpen(tracker, tracker.isFit);
  }

  delete(tracker: Tracker): void {
    this.byNode.delete(tracker.node);
    this.all.splice(this.all.indexOf(tracker), 1);
    this.#lostSessions.set(tracker.node, tracker.session);
    this.#setOpen(tracker, false);
  }

  wasLost(node: string, session: string): boolean {
    return this.#lostSessions.get(node) === session;
  }

  #setOpen(tracker: Tracker, isOpen: boolean): void {
    tracker.isOpen = isOpen;
    for (const kind of TASK_KINDS) {
      if (isOpen) this.pools[kind].add(tracker);
      else this.pools[kind].delete(tracker);
    }
  }
}

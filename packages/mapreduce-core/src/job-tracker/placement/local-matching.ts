import { first } from "../first.js";
import type { Backlog } from "../state/backlog.js";
import type { Attempt, Task } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import type { Choice, Round } from "./round.js";

/** How many good candidates are compared before the best so far will do. */
const SAMPLE = 8;

/**
 * Matches one round's maps to slots on the nodes that hold their data. When those are all taken, it
 * looks for an augmenting path: a chain of this round's maps that can each move to another of their
 * replicas, the last to a free slot. So no map is left out that some arrangement could fit in.
 */
export class LocalMatching {
  readonly #round: Round;
  /** This round's node-local maps. A tracker from which no chain leads to a free slot is dropped. */
  readonly #movable = new Map<Tracker, Set<Attempt>>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** A node-local place for one of the backlog's maps. It may move others to make room, so use it. */
  find(backlog: Backlog): Choice | undefined {
    const tracker = this.#freeHolder(backlog) ?? this.#vacateHolder(backlog);
    return tracker && { task: leastMissed(backlog, tracker), tracker };
  }

  add(attempt: Attempt): void {
    const { tracker } = attempt;
    if (!this.#movable.get(tracker)?.add(attempt)) this.#movable.set(tracker, new Set([attempt]));
  }

  /** Searches from the smaller side: the free trackers, or the nodes that hold the backlog's data. */
  #freeHolder(backlog: Backlog): Tracker | undefined {
    const { pools, byNode: trackers } = this.#round.trackers;
    const emptiest = pools.map.emptiest!;
    if (backlog.hasDataOn(emptiest)) return emptiest;
    if (emptiest.free.map === pools.map.free) return undefined;
    const { byNode } = backlog;
    if (pools.map.free <= byNode.size) {
      return pools.map.search((tracker) => (backlog.hasDataOn(tracker) ? tracker : undefined));
    }
    let best: Tracker | undefined;
    let candidates = 0;
    for (const node of byNode.keys()) {
      const tracker = trackers.get(node);
      if (!tracker?.isOpen || tracker.free.map === 0) continue;
      if (!best || tracker.free.map > best.free.map) best = tracker;
      if (tracker.free.map === emptiest.free.map || ++candidates === SAMPLE) break;
    }
    return best;
  }

  /** Breadth first, from all the backlog's nodes at once. */
  #vacateHolder(backlog: Backlog): Tracker | undefined {
    if (this.#movable.size === 0) return undefined;
    // For each tracker reached, the map that would move onto it.
    const arrivals = new Map<Tracker, Attempt | undefined>();
    for (const tracker of this.#movable.keys())
      if (backlog.hasDataOn(tracker)) arrivals.set(tracker, undefined);

    for (const from of arrivals.keys()) {
      for (const attempt of this.#movable.get(from) ?? []) {
        for (const node of attempt.task.split.nodes) {
          const to = this.#round.trackers.byNode.get(node);
          if (!to?.isOpen || arrivals.has(to)) continue;
          arrivals.set(to, attempt);
          if (to.free.map > 0) return this.#shift(to, arrivals);
        }
      }
    }
    for (const deadEnd of arrivals.keys()) this.#movable.delete(deadEnd);
    return undefined;
  }

  /** Makes the moves, last first, and returns the tracker that has gained a free slot. */
  #shift(end: Tracker, arrivals: ReadonlyMap<Tracker, Attempt | undefined>): Tracker {
    let free = end;
    for (let attempt = arrivals.get(free); attempt; attempt = arrivals.get(free)) {
      const from = attempt.tracker;
      this.#movable.get(from)!.delete(attempt);
      this.#round.move(attempt, free);
      this.add(attempt);
      free = from;
    }
    return free;
  }
}

/**
 * The tracker's map whose other nodes have most else to do. That keeps backlogs even, so that no
 * node runs out of local work long before the job's end.
 */
function leastMissed({ byNode }: Backlog, { node }: Tracker): Task {
  const tasks = byNode.get(node)!;
  if (tasks.size === 1) return first(tasks)!;
  let best: Task | undefined;
  let bestSpare = -1;
  let candidates = 0;
  for (const task of tasks) {
    let spare = Number.POSITIVE_INFINITY;
    for (const other of task.split.nodes)
      if (other !== node) spare = Math.min(spare, byNode.get(other)!.size);
    if (spare > bestSpare) [best, bestSpare] = [task, spare];
    if (++candidates === SAMPLE) break;
  }
  return best!;
}

import type { TaskKind } from "../../generated/job.js";
import { first } from "../first.js";
import type { Job } from "../state/job.js";
import type { Task } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import { ANYWHERE, DelayScheduling, NODE, RACK } from "./delay-scheduling.js";
import type { Placement, Round } from "./round.js";

const DISTANCES = { none: NODE, nodeLocal: NODE, rackLocal: RACK, offRack: ANYWHERE } as const;

/**
 * Hadoop 1's placement: trackers offer their slots one at a time, each at its periodic heartbeat,
 * and get the nearest task of the first job that will take the offer. Our heartbeats stay open, so
 * the period is kept here, as a rota. With a delay of 0 this is `greedy`, and otherwise `delay`.
 */
export class OfferPlacement implements Placement {
  dueMs = Number.POSITIVE_INFINITY;
  readonly #intervalMs: number | undefined;
  readonly #delayMs: number | undefined;
  readonly #delays = new DelayScheduling();
  /** Whose heartbeat is next, as a position among the trackers, and when. */
  #turn = 0;
  #turnMs = 0;

  /** Undefined is Hadoop's default. */
  constructor(intervalMs: number | undefined, delayMs: number | undefined) {
    this.#intervalMs = intervalMs;
    this.#delayMs = delayMs;
  }

  place(round: Round): void {
    const rota = round.trackers.all;
    const { nowMs } = round.turns;
    const hadoopIntervalMs = Math.max(300, 10 * rota.length);
    const delayMs = this.#delayMs ?? Math.min(15_000, 1.5 * hadoopIntervalMs);
    const intervalMs = this.#intervalMs ?? hadoopIntervalMs;

    if (rota.length === 0) this.dueMs = Number.POSITIVE_INFINITY;
    else if (intervalMs === 0) {
      this.#delays.startHeartbeat(nowMs, delayMs);
      this.#offerAll(round, rota);
      this.dueMs = this.#delays.relaxesMs;
    } else {
      const gapMs = intervalMs / rota.length;
      // Heartbeats that passed while nothing waited were of no use, and a late timer owes one lap at most.
      const fromMs = this.dueMs === Number.POSITIVE_INFINITY ? nowMs : nowMs - intervalMs;
      this.#passTurns(Math.max(0, Math.ceil((fromMs - this.#turnMs) / gapMs)), gapMs, rota.length);
      for (; this.#turnMs <= nowMs; this.#passTurns(1, gapMs, rota.length)) {
        this.#delays.startHeartbeat(this.#turnMs, delayMs);
        this.#offer(round, rota[this.#turn]!);
      }
      this.dueMs = round.anyWaiting ? this.#turnMs : Number.POSITIVE_INFINITY;
    }
  }

  #passTurns(count: number, gapMs: number, trackers: number): void {
    this.#turn = (this.#turn + count) % trackers;
    this.#turnMs += count * gapMs;
  }

  /** Instant heartbeats: round and round, until a whole lap has placed nothing. */
  #offerAll(round: Round, rota: readonly Tracker[]): void {
    for (let declined = 0; declined < rota.length && round.anyToPlace; ) {
      this.#passTurns(1, 0, rota.length);
      declined = this.#offer(round, rota[this.#turn]!) ? 0 : declined + 1;
    }
  }

  /** Any number of maps up to the first off-rack one, and one reducer. Returns whether it placed any. */
  #offer(round: Round, tracker: Tracker): boolean {
    const freeBefore = tracker.free.map + tracker.free.reduce;
    while (hasRoom(round, tracker, "map")) {
      const task = round.turns.search("map", (job) => this.#mapFor(round, job, tracker));
      if (!task) break;
      const distance = DISTANCES[round.assign({ task, tracker }).locality];
      this.#delays.launched(task.job, distance);
      if (distance === ANYWHERE) break;
    }
    if (hasRoom(round, tracker, "reduce")) {
      const task = round.turns.search("reduce", (job) => round.unplacedFor(job.reduce, tracker));
      if (task) round.assign({ task, tracker });
    }
    return tracker.free.map + tracker.free.reduce < freeBefore;
  }

  #mapFor(round: Round, job: Job, tracker: Tracker): Task | undefined {
    const { backlog } = job.map;
    const { byNode, byRack, located, anywhere } = backlog;
    if (job.blacklist.bars(tracker, round.trackers.pools.map)) return undefined;
    const retry = round.retryFor(job.map, tracker);
    if (retry) return retry;
    if (backlog.hasDataOn(tracker)) return first(byNode.get(tracker.node));
    const allowed = round.mayWait && anywhere.size === 0 ? this.#delays.allowedDistance(job) : ANYWHERE;
    const task =
      (allowed >= RACK ? first(byRack.get(tracker.rack)) : undefined) ??
      (allowed >= ANYWHERE ? (first(located) ?? first(anywhere)) : undefined);
    if (!task && allowed < ANYWHERE) this.#delays.skip(job);
    return task;
  }
}

/** A tracker fills only to the cluster's load, which spreads a light one. */
function hasRoom({ turns, trackers }: Round, tracker: Tracker, kind: TaskKind): boolean {
  const { total, free } = trackers.pools[kind];
  if (!tracker.isOpen || tracker.free[kind] === 0 || turns.waiting[kind] === 0) return false;
  const load = Math.min(1, (total - free + turns.waiting[kind]) / total);
  return tracker.slots[kind] - tracker.free[kind] < Math.ceil(tracker.slots[kind] * load);
}

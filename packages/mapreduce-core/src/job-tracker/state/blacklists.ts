import type { JobTrackerSettings } from "../settings.js";
import type { SlotPool } from "./slot-pool.js";
import type { Attempt } from "./task.js";
import type { Tracker } from "./tracker.js";

/** The trackers that one job keeps failing on. A tracker that restarts is another, with a clean record. */
export class JobBlacklist {
  readonly #failuresMax: number;
  readonly #failures = new Map<Tracker, number>();
  readonly #listed = new Set<Tracker>();

  /** 0 lists none. */
  constructor(failuresMax: number) {
    this.#failuresMax = failuresMax;
  }

  get isEmpty(): boolean {
    return this.#listed.size === 0;
  }

  /** A failure on one record is taken to be the record's fault... */
  noteFailure(attempt: Attempt): void {
    if (attempt.failure!.culprit === "") this.#blame(attempt);
  }

  /** ...until another node gets past that record. */
  noteFirstSuccess(winner: Attempt): void {
    for (const attempt of winner.task.failures) {
      if (attempt.failure!.culprit !== "" && attempt.tracker.node !== winner.tracker.node)
        this.#blame(attempt);
    }
  }

  bars(tracker: Tracker, pool: SlotPool): boolean {
    return this.#listed.has(tracker) && this.barred(pool).length > 0;
  }

  /** None if they are over half of the pool: then the fault is more likely the job's. */
  barred(pool: SlotPool): Tracker[] {
    const listed = [...this.#listed].filter((tracker) => pool.trackers.has(tracker));
    return 2 * listed.length > pool.trackers.size ? [] : listed;
  }

  #blame({ tracker, failure, task }: Attempt): void {
    // Crashing is how such a job finds the records that it skips.
    if (failure!.crash && task.job.spec.maxBadRecords) return;
    const failures = (this.#failures.get(tracker) ?? 0) + 1;
    this.#failures.set(tracker, failures);
    if (failures === this.#failuresMax) this.#listed.add(tracker);
  }
}

/** Blacklists for every job the trackers with too many recent faults: the worst, and at most half. */
export function reviseClusterBlacklist(
  trackers: readonly Tracker[],
  { trackerFaultsMax, faultWindowMs }: JobTrackerSettings,
  nowMs: number,
): void {
  const suspects: Tracker[] = [];
  let healthy = 0;
  for (const tracker of trackers) {
    tracker.blacklisted = "";
    while (tracker.faultsMs.length > 0 && tracker.faultsMs[0]! <= nowMs - faultWindowMs)
      tracker.faultsMs.shift();
    if (tracker.unhealthy !== "") continue;
    healthy++;
    if (tracker.faultsMs.length >= trackerFaultsMax) suspects.push(tracker);
  }
  suspects.sort((a, b) => b.faultsMs.length - a.faultsMs.length);
  for (const tracker of suspects.slice(0, Math.floor(healthy / 2))) {
    tracker.blacklisted = `${tracker.faultsMs.length} jobs failed there and succeeded elsewhere. Repair and restart it.`;
  }
}

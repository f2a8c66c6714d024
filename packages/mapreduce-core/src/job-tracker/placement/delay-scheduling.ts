import type { Job } from "../state/job.js";

/** How far a map is from its data. */
export const NODE = 0;
export const RACK = 1;
export const ANYWHERE = 2;

interface Wait {
  /** Of the job's last launched map. */
  distance: number;
  skippedMs: number;
}

/**
 * Delay scheduling, as in Hadoop 1's Fair Scheduler. A job may launch a map as far from its data as
 * its last one, and one level further for each `delayMs` that it has been skipped since.
 */
export class DelayScheduling {
  readonly #waits = new WeakMap<Job, Wait>();
  /** Those skipped at the latest heartbeat. */
  readonly #skipped = new Set<Wait>();
  #heartbeatMs = 0;
  #delayMs = 0;

  /** A skip lasts until the next heartbeat, from whichever tracker. */
  startHeartbeat(nowMs: number, delayMs: number): void {
    for (const wait of this.#skipped) wait.skippedMs += nowMs - this.#heartbeatMs;
    this.#skipped.clear();
    this.#heartbeatMs = nowMs;
    this.#delayMs = delayMs;
  }

  allowedDistance(job: Job): number {
    if (this.#delayMs === 0) return ANYWHERE;
    const { distance, skippedMs } = this.#waitOf(job);
    return distance + Math.floor(skippedMs / this.#delayMs);
  }

  skip(job: Job): void {
    this.#skipped.add(this.#waitOf(job));
  }

  launched(job: Job, distance: number): void {
    const wait = this.#waitOf(job);
    wait.distance = distance;
    wait.skippedMs = 0;
    this.#skipped.delete(wait);
  }

  /** When the next of the skipped jobs may go further. */
  get relaxesMs(): number {
    let soonestMs = Number.POSITIVE_INFINITY;
    for (const { skippedMs } of this.#skipped) {
      soonestMs = Math.min(soonestMs, this.#delayMs - (skippedMs % this.#delayMs));
    }
    return this.#heartbeatMs + Math.ceil(soonestMs);
  }

  #waitOf(job: Job): Wait {
    let wait = this.#waits.get(job);
    if (!wait) {
      wait = { distance: NODE, skippedMs: 0 };
      this.#waits.set(job, wait);
    }
    return wait;
  }
}

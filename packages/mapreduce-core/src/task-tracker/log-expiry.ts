import { parseJobId } from "../ids.js";
import type { LogRetention } from "./task-logs.js";

/**
 * Decides whose logs a node deletes. It hears only of the jobs that ran on it, and tells from the gaps between
 * their ids how many others the cluster has had: logs that outlive a job's history can no longer be asked for.
 */
export class LogExpiry {
  readonly #retention: LogRetention;
  /** Oldest first. */
  readonly #ended = new Map<string, { endedMs: number; jobsBefore: number }>();
  #newest = { epoch: 0, sequence: 0 };
  #clusterJobs = 0;

  constructor(retention: LogRetention) {
    this.#retention = retention;
  }

  /** For logs from before a restart, oldest first. */
  adopt(jobId: string, endedMs: number): void {
    this.#clusterJobs++;
    this.#note(jobId, endedMs);
  }

  /** Returns the jobs whose logs expire with that. */
  jobEnded(jobId: string, nowMs: number): string[] {
    this.#count(jobId);
    this.#note(jobId, nowMs);
    const { jobs, ageMs } = this.#retention;
    const expired: string[] = [];
    for (const [oldest, { endedMs, jobsBefore }] of this.#ended) {
      const jobsSince = Math.max(this.#clusterJobs - jobsBefore, this.#ended.size - 1);
      if (jobsSince < jobs && nowMs - endedMs <= ageMs) break;
      this.#ended.delete(oldest);
      expired.push(oldest);
    }
    return expired;
  }

  #count(jobId: string): void {
    const id = parseJobId(jobId);
    // Each JobTracker numbers its jobs from a start of its own.
    const gain =
      id.epoch === this.#newest.epoch
        ? id.sequence - this.#newest.sequence
        : Math.sign(id.epoch - this.#newest.epoch);
    if (gain <= 0) return;
    this.#clusterJobs += gain;
    this.#newest = id;
  }

  #note(jobId: string, endedMs: number): void {
    this.#ended.delete(jobId);
    this.#ended.set(jobId, { endedMs, jobsBefore: this.#clusterJobs });
  }
}

import { errorMessage, type Log, RpcError } from "@tusker/rpc";
import type { AttemptSummary, JobStatus } from "../../generated/job_tracker.js";
import { unknownJob } from "../errors.js";
import { first } from "../first.js";
import type { JobTrackerSettings } from "../settings.js";
import type { JobRecord } from "../state/effects.js";
import type { HistoryFolder } from "./history-folder.js";

/** The latest finished jobs: every status in memory, and as many attempts as the settings allow. */
export class History {
  readonly #folder: HistoryFolder | undefined;
  readonly #settings: JobTrackerSettings;
  readonly #log: Log;
  /** Both oldest first. */
  readonly #statuses = new Map<string, JobStatus>();
  readonly #attempts = new Map<string, readonly AttemptSummary[]>();
  #attemptCount = 0;
  /** Loading, then each addition in turn. Readers wait for it, so the JobTracker's start need not. */
  #work: Promise<void> = Promise.resolve();

  constructor(folder: HistoryFolder | undefined, settings: JobTrackerSettings, log: Log) {
    this.#folder = folder;
    this.#settings = settings;
    this.#log = log;
    if (folder) this.#enqueue(() => this.#load(folder));
  }

  add(record: JobRecord): void {
    this.#enqueue(async () => {
      this.#statuses.set(record.status.jobId, record.status);
      this.#cache(record);
      await this.#trim();
      await this.#folder?.write(record);
    });
  }

  flush(): Promise<void> {
    return this.#work;
  }

  async statuses(): Promise<ReadonlyMap<string, JobStatus>> {
    await this.#work;
    return this.#statuses;
  }

  async status(jobId: string): Promise<JobStatus> {
    const status = (await this.statuses()).get(jobId);
    if (!status) throw unknownJob(jobId);
    return status;
  }

  async attempts(jobId: string): Promise<readonly AttemptSummary[]> {
    await this.status(jobId);
    const cached = this.#attempts.get(jobId);
    if (cached) return cached;
    if (!this.#folder) {
      const message = `The attempts of ${jobId} are no longer in memory, and there is no history folder.`;
      throw new RpcError("ATTEMPTS_EXPIRED", message);
    }
    const record = await this.#folder.read(jobId);
    this.#cache(record);
    return record.attempts;
  }

  #enqueue(step: () => Promise<void>): void {
    this.#work = this.#work.then(step).catch((error: unknown) => this.#warn(error));
  }

  async #load(folder: HistoryFolder): Promise<void> {
    const statuses: JobStatus[] = [];
    for (const jobId of await folder.jobIds()) {
      try {
        statuses.push(await folder.readStatus(jobId));
      } catch (error) {
        this.#warn(error);
      }
    }
    statuses.sort((a, b) => a.finishedMs - b.finishedMs);
    for (const status of statuses) this.#statuses.set(status.jobId, status);
    await this.#trim();
  }

  async #trim(): Promise<void> {
    // The latest always stays: its client has yet to learn how it ended.
    while (this.#statuses.size > Math.max(1, this.#settings.retainedJobs)) {
      const oldest = first(this.#statuses.keys())!;
      this.#statuses.delete(oldest);
      this.#uncache(oldest);
      await this.#folder?.delete(oldest).catch((error: unknown) => this.#warn(error));
    }
  }

  #cache({ status, attempts }: JobRecord): void {
    this.#uncache(status.jobId);
    this.#attempts.set(status.jobId, attempts);
    this.#attemptCount += attempts.length;
    while (this.#attemptCount > this.#settings.retainedAttempts && this.#attempts.size > 1) {
      this.#uncache(first(this.#attempts.keys())!);
    }
  }

  #uncache(jobId: string): void {
    this.#attemptCount -= this.#attempts.get(jobId)?.length ?? 0;
    this.#attempts.delete(jobId);
  }

  #warn(error: unknown): void {
    this.#log.warn({}, `The job history is incomplete: ${errorMessage(error)}`);
  }
}

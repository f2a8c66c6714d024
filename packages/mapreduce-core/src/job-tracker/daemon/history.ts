import { errorMessage, type Log, RpcError } from "@tusker/rpc";
import type { AttemptSummary, JobStatus } from "../../generated/job_tracker.js";
import { unknownJob } from "../errors.js";
import { first } from "../first.js";
import type { JobTrackerSettings } from "../settings.js";
import type { JobRecord } from "../state/effects.js";
import type { HistoryFolder } from "./history-folder.js";

/** A finished job as the journal has it. The attempts of older ones are no longer there. */
export interface EndedJob {
  readonly status: JobStatus;
  attempts(): AttemptSummary[] | undefined;
}

/** The latest finished jobs: every status in memory, and as many attempts as the settings allow. */
export class History {
  readonly #folder: HistoryFolder | undefined;
  readonly #settings: JobTrackerSettings;
  readonly #log: Log;
  /** Both oldest first. */
  readonly #statuses = new Map<string, JobStatus>();
  readonly #attempts = new Map<string, readonly AttemptSummary[]>();
  /** The jobs that have a file in the folder. */
  readonly #filed = new Set<string>();
  #attemptCount = 0;
  /** Loading, then each addition in turn. Readers wait for it, so the JobTracker's start need not. */
  #work: Promise<void> = Promise.resolve();

  constructor(
    folder: HistoryFolder | undefined,
    journalled: readonly EndedJob[],
    settings: JobTrackerSettings,
    log: Log,
  ) {
    this.#folder = folder;
    this.#settings = settings;
    this.#log = log;
    if (folder) this.#enqueue(() => this.#load(folder));
    this.#adopt(journalled);
  }

  /** The job is known at once, and its file is written once its end is `durable`. */
  add(record: JobRecord, durable: Promise<void>): void {
    this.#statuses.set(record.status.jobId, record.status);
    this.#cache(record);
    this.#enqueue(async () => {
      await durable;
      await this.#trim();
      await this.#file(record);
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
    if (!this.#folder || !this.#filed.has(jobId)) {
      const message = `The attempts of ${jobId} are no longer in memory, and this JobTracker has no file of them.`;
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
    for (const jobId of await folder.jobIds()) {
      try {
        this.#statuses.set(jobId, await folder.readStatus(jobId));
        this.#filed.add(jobId);
      } catch (error) {
        this.#warn(error);
      }
    }
  }

  /** Adds the jobs that ended under another JobTracker, or just before a crash. */
  #adopt(journalled: readonly EndedJob[]): void {
    this.#enqueue(async () => {
      const all = [...this.#statuses.values(), ...journalled.map(({ status }) => status)];
      this.#statuses.clear();
      for (const status of all.sort((a, b) => a.finishedMs - b.finishedMs))
        this.#statuses.set(status.jobId, status);
      await this.#trim();
      for (const job of journalled) {
        const { status } = job;
        const attempts = this.#statuses.has(status.jobId) && !this.#filed.has(status.jobId) && job.attempts();
        if (!attempts) continue;
        this.#cache({ status, attempts });
        await this.#file({ status, attempts });
      }
    });
  }

  async #file(record: JobRecord): Promise<void> {
    try {
      await this.#folder?.write(record);
      this.#filed.add(record.status.jobId);
    } catch (error) {
      this.#warn(error);
    }
  }

  async #trim(): Promise<void> {
    // The latest always stays: its client has yet to learn how it ended.
    while (this.#statuses.size > Math.max(1, this.#settings.retainedJobs)) {
      const oldest = first(this.#statuses.keys())!;
      this.#statuses.delete(oldest);
      this.#uncache(oldest);
      if (this.#filed.delete(oldest))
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

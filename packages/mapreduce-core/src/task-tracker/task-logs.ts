import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type FileStatus, LocalFileSystem } from "@tusker/filesystem";
import type { Chunks } from "@tusker/rpc";
import { jobIdOfAttempt } from "../ids.js";
import { LogExpiry } from "./log-expiry.js";

/** Where a tracker puts what its tasks print. */
export interface TaskLogs {
  append(attemptId: string, bytes: Uint8Array): void;
  read(attemptId: string): Chunks;
  jobEnded(jobId: string, nowMs: number): Promise<void>;
}

export interface LogRetention {
  /** At least this much of the end of each attempt's log is kept, and at most twice as much. */
  readonly attemptBytes: number;
  readonly ageMs: number;
  /** Counted over the whole cluster, as the history counts. */
  readonly jobs: number;
}

export const DEFAULT_LOG_RETENTION: LogRetention = {
  attemptBytes: 8 << 20,
  ageMs: 24 * 3_600_000,
  jobs: 1000,
};

/** Passes output on, and keeps none. */
export function forwardedLogs(write: (bytes: Uint8Array) => void): TaskLogs {
  return { append: (_, bytes) => write(bytes), async *read() {}, async jobEnded() {} };
}

/** Keeps output in a file for each attempt, in a folder for each job. */
export class StoredLogs implements TaskLogs {
  readonly #folder: string;
  readonly #retention: LogRetention;
  readonly #disk = new LocalFileSystem();
  #expiry: Promise<LogExpiry> | undefined;

  constructor(folder: string, retention: LogRetention = DEFAULT_LOG_RETENTION) {
    this.#folder = folder;
    this.#retention = retention;
  }

  append(attemptId: string, bytes: Uint8Array): void {
    const [older, newer] = this.#paths(attemptId);
    const size = statSync(newer, { throwIfNoEntry: false })?.size;
    if (size === undefined) mkdirSync(dirname(newer), { recursive: true });
    else if (size >= this.#retention.attemptBytes) renameSync(newer, older);
    appendFileSync(newer, bytes);
  }

  async *read(attemptId: string): Chunks {
    for (const path of this.#paths(attemptId)) if (existsSync(path)) yield* this.#disk.read(path);
  }

  async jobEnded(jobId: string, nowMs: number): Promise<void> {
    this.#expiry ??= this.#findEarlierLogs();
    for (const expired of (await this.#expiry).jobEnded(jobId, nowMs))
      await this.#disk.delete(join(this.#folder, expired), { recursive: true });
  }

  async #findEarlierLogs(): Promise<LogExpiry> {
    const jobs: FileStatus[] = [];
    if (existsSync(this.#folder)) for await (const job of this.#disk.list(this.#folder)) jobs.push(job);
    const expiry = new LogExpiry(this.#retention);
    for (const { path, modifiedMs } of jobs.sort((a, b) => a.modifiedMs - b.modifiedMs))
      expiry.adopt(basename(path), modifiedMs);
    return expiry;
  }

  #paths(attemptId: string): [older: string, newer: string] {
    const jobId = jobIdOfAttempt(attemptId);
    if (!jobId) throw new Error("That is not an attempt id.");
    const path = join(this.#folder, jobId, `${attemptId}.log`);
    return [`${path}.1`, path];
  }
}

import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FileStatus, LocalFileSystem } from "@tusker/filesystem";
import type { Chunks } from "@tusker/rpc";
import { jobIdOfAttempt } from "../ids.js";

/** Where a tracker puts what its tasks print. */
export interface TaskLogs {
  append(attemptId: string, bytes: Uint8Array): void;
  read(attemptId: string): Chunks;
  /** Called when a job has ended. */
  prune(nowMs: number): Promise<void>;
}

export interface LogRetention {
  /** At least this much of the end of each attempt's log is kept, and at most twice as much. */
  readonly attemptBytes: number;
  readonly ageMs: number;
  readonly jobs: number;
}

export const DEFAULT_LOG_RETENTION: LogRetention = {
  attemptBytes: 8 << 20,
  ageMs: 24 * 3_600_000,
  jobs: 1000,
};

/** Passes output on, and keeps none. */
export function forwardedLogs(write: (bytes: Uint8Array) => void): TaskLogs {
  return { append: (_, bytes) => write(bytes), async *read() {}, async prune() {} };
}

/** Keeps output in a file for each attempt, in a folder for each job. */
export class StoredLogs implements TaskLogs {
  readonly #folder: string;
  readonly #retention: LogRetention;
  readonly #disk = new LocalFileSystem();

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

  async prune(nowMs: number): Promise<void> {
    if (!existsSync(this.#folder)) return;
    const jobs: FileStatus[] = [];
    for await (const job of this.#disk.list(this.#folder)) jobs.push(job);
    for (const [rank, { path, modifiedMs }] of jobs.sort((a, b) => b.modifiedMs - a.modifiedMs).entries()) {
      const expired = rank >= this.#retention.jobs || nowMs - modifiedMs > this.#retention.ageMs;
      if (expired) await this.#disk.delete(path, { recursive: true });
    }
  }

  #paths(attemptId: string): [older: string, newer: string] {
    const jobId = jobIdOfAttempt(attemptId);
    if (!jobId) throw new Error("That is not an attempt id.");
    const path = join(this.#folder, jobId, `${attemptId}.log`);
    return [`${path}.1`, path];
  }
}

import { posix } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { FileSystem, Located } from "@tusker/filesystem";
import type { AttemptSummary, JobStatus } from "../../generated/job_tracker.js";
import { isJobId } from "../../ids.js";
import type { JobRecord } from "../state/effects.js";

const HISTORY_VERSION = 1;
const EXTENSION = ".jsonl";
const LINES_PER_CHUNK = 1000;

/** Finished jobs on a file system, one file each. See docs/formats/history.md. */
export class HistoryFolder {
  readonly #fs: FileSystem;
  readonly #path: string;

  constructor({ fs, path }: Located) {
    this.#fs = fs;
    this.#path = path;
  }

  async jobIds(): Promise<string[]> {
    const jobIds: string[] = [];
    if (!(await this.#fs.stat(this.#path))) return jobIds;
    for await (const { path } of this.#fs.list(this.#path)) {
      const jobId = posix.basename(path, EXTENSION);
      if (path.endsWith(EXTENSION) && isJobId(jobId)) jobIds.push(jobId);
    }
    return jobIds;
  }

  /** Reads no further than the first line. */
  async readStatus(jobId: string): Promise<JobStatus> {
    return (await this.#read(jobId, 1)).status;
  }

  read(jobId: string): Promise<JobRecord> {
    return this.#read(jobId, Number.POSITIVE_INFINITY);
  }

  async write(record: JobRecord): Promise<void> {
    const file = this.#fileOf(record.status.jobId);
    // One name for all jobs, so that crashes cannot pile them up. Writes are therefore one at a time.
    const partial = posix.join(this.#path, "_partial");
    await this.#fs.write(partial, chunksOf(record), { overwrite: true });
    await this.#fs.rename(partial, file);
  }

  async delete(jobId: string): Promise<void> {
    await this.#fs.delete(this.#fileOf(jobId));
  }

  async #read(jobId: string, linesMax: number): Promise<JobRecord> {
    const file = this.#fileOf(jobId);
    const input = Readable.from(this.#fs.read(file));
    const lines: unknown[] = [];
    try {
      for await (const line of createInterface({ input }))
        if (lines.push(JSON.parse(line)) === linesMax) break;
    } catch (cause) {
      throw new Error(`${file} cannot be read as job history: ${(cause as Error).message}`, { cause });
    } finally {
      input.destroy();
    }
    const header = lines[0] as { version?: unknown; status?: JobStatus } | null | undefined;
    if (header?.version !== HISTORY_VERSION || header.status?.jobId !== jobId) {
      throw new Error(`${file} is not that job's history in version ${HISTORY_VERSION} of the format.`);
    }
    return { status: header.status, attempts: lines.slice(1) as AttemptSummary[] };
  }

  #fileOf(jobId: string): string {
    return posix.join(this.#path, jobId + EXTENSION);
  }
}

function* chunksOf({ status, attempts }: JobRecord): Iterable<Uint8Array> {
  const lines = [{ version: HISTORY_VERSION, status }, ...attempts];
  for (let at = 0; at < lines.length; at += LINES_PER_CHUNK) {
    const chunk = lines.slice(at, at + LINES_PER_CHUNK).map((line) => `${JSON.stringify(line)}\n`);
    yield Buffer.from(chunk.join(""));
  }
}

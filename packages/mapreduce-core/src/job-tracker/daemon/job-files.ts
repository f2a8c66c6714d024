import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { type FileSystems, isWithin, type Located } from "@tusker/filesystem";
import { errorMessage, isOutage } from "@tusker/rpc";
import { type JobSpec, SplitIndex, type SplitSummary } from "../../generated/job.js";
import { isJobId } from "../../ids.js";
import { JOB_FILES, resourceHash } from "../../job-folder.js";
import { invalidJob } from "../errors.js";

/** Over 300 bytes for each of the most maps that a job may have by default. */
const SPLIT_INDEX_BYTES_MAX = 64 * 2 ** 20;
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** Also checks the job's two locations, so that neither is a surprise when it ends. */
export async function readSplits(fileSystems: FileSystems, spec: JobSpec): Promise<SplitSummary[]> {
  const { fs, path } = fileSystems.locate(spec.folder);
  const output = fileSystems.locate(spec.output);
  if (output.fs === fs && isWithin(output.path, path)) {
    throw invalidJob(`its output is inside ${spec.folder}, which is deleted when the job ends.`);
  }
  try {
    const bytes = await buffer(
      fs.read(posix.join(path, JOB_FILES.splitIndex), { end: SPLIT_INDEX_BYTES_MAX }),
    );
    if (bytes.length === SPLIT_INDEX_BYTES_MAX) throw new Error("it is too large. Use larger splits.");
    if (resourceHash(bytes) !== spec.resources[JOB_FILES.splitIndex]) throw new Error("it has been changed.");
    return SplitIndex.decode(bytes).splits;
  } catch (error) {
    if (isOutage(error)) throw error;
    throw invalidJob(`the JobTracker cannot read its ${JOB_FILES.splitIndex}: ${errorMessage(error)}`);
  }
}

/** Deletes the folders of clients that went away before they had submitted their jobs. */
export async function sweepStaging(
  { fs, path }: Located,
  isRunning: (jobId: string) => boolean,
  nowMs: number,
): Promise<void> {
  if (!(await fs.stat(path))) return;
  const abandoned: string[] = [];
  for await (const entry of fs.list(path)) {
    const name = posix.basename(entry.path);
    if (isJobId(name) && !isRunning(name) && entry.modifiedMs < nowMs - ABANDONED_AFTER_MS)
      abandoned.push(entry.path);
  }
  for (const folder of abandoned) await fs.delete(folder, { recursive: true });
}

import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { type FileSystems, isWithin, type OutputCommitter } from "@tusker/filesystem";
import { errorMessage, type Log } from "@tusker/rpc";
import { type JobSpec, SplitIndex, type SplitSummary } from "../../generated/job.js";
import { JOB_FILES, resourceHash } from "../../job-folder.js";
import { invalidJob } from "../errors.js";

/** Over 300 bytes for each of the most maps that a job may have by default. */
const SPLIT_INDEX_BYTES_MAX = 64 * 2 ** 20;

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
    throw invalidJob(`the JobTracker cannot read its ${JOB_FILES.splitIndex}: ${errorMessage(error)}`);
  }
}

/** Commits the winners' output or discards all, and deletes the job's folder. Returns why a commit failed. */
export async function settleOutput(
  fileSystems: FileSystems,
  { jobId, output, overwrite, folder }: JobSpec,
  winners: readonly string[] | undefined,
  log: Log,
): Promise<string | undefined> {
  const leftBehind = (error: unknown): void =>
    log.warn({ jobId }, `Files of the job are left behind: ${errorMessage(error)}`);
  const target = fileSystems.locate(output);
  const committer: OutputCommitter = target.fs.committer({ path: target.path, jobId, overwrite });

  let failure: string | undefined;
  try {
    if (winners) await committer.commit(winners);
  } catch (error) {
    failure = `The output could not be committed: ${errorMessage(error)}`;
  }
  if (!winners || failure !== undefined) await committer.abort().catch(leftBehind);

  const { fs, path } = fileSystems.locate(folder);
  await fs.delete(path, { recursive: true }).catch(leftBehind);
  return failure;
}

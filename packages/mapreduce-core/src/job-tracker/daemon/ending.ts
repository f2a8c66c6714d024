import type { OutputCommitter } from "@tusker/filesystem";
import { errorMessage, isOutage, Waiters } from "@tusker/rpc";
import type { JobSpec } from "../../generated/job.js";
import type { JobRecord } from "../state/effects.js";
import type { DriverParts } from "./driver.js";

/** A deposed JobTracker's last step, or a request that was carried out twice, can trip a commit up. */
const COMMIT_TRIES = 3;
const OUTAGE_PAUSE_MS = 1000;

/**
 * Commits the winners' output or discards all, deletes the job's folder and puts the job in the history.
 * Each step can be repeated, and waits for the journal, so that the next JobTracker can go on from any.
 * Rejects if that is left to it.
 */
export async function endJob(
  parts: DriverParts,
  { jobId, output, overwrite, folder }: JobSpec,
  winners: readonly string[] | undefined,
  closing: AbortSignal,
): Promise<JobRecord> {
  const { state, history, recorder, synced, fileSystems, clock, log } = parts;
  const target = fileSystems.locate(output);
  const committer: OutputCommitter = target.fs.committer({ path: target.path, jobId, overwrite });
  const leftBehind = (error: unknown): void =>
    log.warn({ jobId }, `Files of the job are left behind: ${errorMessage(error)}`);

  function commitIsOver(failure?: string): Promise<void> {
    state.commitIsOver(jobId, failure);
    return synced();
  }

  async function commit(winners: readonly string[]): Promise<boolean> {
    for (let tries = 1; ; ) {
      await synced();
      try {
        await committer.commit(winners, commitIsOver);
        return true;
      } catch (error) {
        if (isOutage(error)) {
          closing.throwIfAborted();
          await new Waiters(clock).wait(OUTAGE_PAUSE_MS, closing);
        } else if (tries++ === COMMIT_TRIES) {
          await commitIsOver(`The output could not be committed: ${errorMessage(error)}`);
          return false;
        }
      }
    }
  }

  await synced();
  if (!winners || !(await commit(winners))) await committer.abort().catch(leftBehind);
  const { fs, path } = fileSystems.locate(folder);
  await fs.delete(path, { recursive: true }).catch(leftBehind);

  const record = state.outputSettled(jobId, clock.now());
  recorder?.ended(record);
  const durable = synced();
  history.add(record, durable);
  await durable;
  return record;
}

import { errorMessage, isOutage, RpcError, throughOutage, UNAVAILABLE } from "@tusker/rpc";
import type { JobStatus } from "../generated/job_tracker.js";
import type { JobCluster } from "./submit-job.js";
import { waitForJob } from "./wait-for-job.js";

/** Whoever has pressed Ctrl-C will sit out a fail-over, but not an outage. */
const KILL_MS_MAX = 5000;

/** Resolves with a job's last status. An abort kills the job, and rejects with the signal's reason. */
export async function followJob(
  { jobTracker }: JobCluster,
  jobId: string,
  signal: AbortSignal | undefined,
  onProgress?: (status: JobStatus) => void,
): Promise<JobStatus> {
  try {
    return await waitForJob(jobTracker, jobId, {
      ...(signal && { signal }),
      ...(onProgress && { onProgress }),
    });
  } catch (error) {
    if (!signal?.aborted) throw error;
    const kill = (): Promise<unknown> => jobTracker.killJob({ jobId }, { timeoutMs: KILL_MS_MAX });
    await throughOutage(kill, { patienceMs: KILL_MS_MAX }).catch((cause: unknown) => {
      // Any other refusal means that the job has ended meanwhile; its last status tells.
      if (!isOutage(cause)) return;
      throw new RpcError(
        UNAVAILABLE,
        `Interrupted, but ${jobId} could not be killed: ${errorMessage(cause)}`,
      );
    });
    const status = await waitForJob(jobTracker, jobId);
    if (status.state === "KILLED") throw signal.reason;
    return status;
  }
}

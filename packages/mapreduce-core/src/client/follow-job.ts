import { errorCode, errorMessage, RpcError, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import type { JobStatus } from "../generated/job_tracker.js";
import type { JobCluster } from "./submit-job.js";
import { waitForJob } from "./wait-for-job.js";

/** Whoever has pressed Ctrl-C will not sit out an outage. */
const KILL_MS_MAX = 10_000;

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
    await jobTracker.killJob({ jobId }, { timeoutMs: KILL_MS_MAX }).catch((cause: unknown) => {
      // Any other refusal means that the job has ended meanwhile; its last status tells.
      if (errorCode(cause) !== UNAVAILABLE && errorCode(cause) !== TIMEOUT) return;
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

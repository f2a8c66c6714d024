import { errorCode, errorMessage, RpcError, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import type { JobStatus } from "../generated/job_tracker.js";
import { deliverResult, discardStagedResult } from "./job-result.js";
import type { PreparedJob } from "./prepare-job.js";
import { type JobCluster, type JobRequest, type SubmittedJob, submitJob } from "./submit-job.js";
import { waitForJob } from "./wait-for-job.js";

/** Whoever has pressed Ctrl-C will not sit out an outage. */
const KILL_MS_MAX = 10_000;

export interface RunHooks {
  readonly onProgress?: ((status: JobStatus) => void) | undefined;
  /** Reads the result of a job that succeeded and has no output folder. It is discarded afterwards. */
  readonly onResult?: ((job: SubmittedJob) => Promise<void>) | undefined;
}

/**
 * Submits a job, follows it and hands over its result. Resolves with its last status, whether it
 * succeeded or not. An abort kills the job, and rejects with the signal's reason.
 */
export async function runToEnd(
  cluster: JobCluster,
  job: PreparedJob,
  request: JobRequest,
  { onProgress, onResult }: RunHooks = {},
): Promise<JobStatus> {
  const submitted = await submitJob(cluster, job, request);
  try {
    const status = await follow(cluster, submitted, request.signal, onProgress);
    if (status.state !== "SUCCEEDED") return status;
    if (request.output === undefined) await onResult?.(submitted);
    else if (submitted.outputIsStaged) await deliverResult(cluster, submitted, request);
    return status;
  } finally {
    await discardStagedResult(cluster, submitted);
  }
}

async function follow(
  { jobTracker }: JobCluster,
  { jobId }: SubmittedJob,
  signal: AbortSignal | undefined,
  onProgress: RunHooks["onProgress"],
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

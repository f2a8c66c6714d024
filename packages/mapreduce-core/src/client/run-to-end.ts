import type { JobStatus } from "../generated/job_tracker.js";
import { followJob } from "./follow-job.js";
import type { PreparedJob } from "./prepare/prepare-job.js";
import { deliverResult, discardStagedResult } from "./result/job-result.js";
import { type JobCluster, type JobRequest, type SubmittedJob, submitJob } from "./submit-job.js";

export interface RunHooks {
  readonly onProgress?: ((status: JobStatus) => void) | undefined;
  /** Reads the result of a job that succeeded and has no output folder of its own. It is discarded afterwards. */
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
    const status = await followJob(cluster, submitted.jobId, request.signal, onProgress);
    if (status.state !== "SUCCEEDED") return status;
    if (request.output === undefined || request.result === "intermediate") await onResult?.(submitted);
    else if (submitted.outputIsStaged) await deliverResult(cluster, submitted, request);
    return status;
  } finally {
    await discardStagedResult(cluster, submitted);
  }
}

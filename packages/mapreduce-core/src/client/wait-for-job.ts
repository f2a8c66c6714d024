import { type Clock, throughOutage } from "@tusker/rpc";
import type { JobStatus } from "../generated/job_tracker.js";
import type { JobTrackerClient } from "../job-tracker-client.js";

/** Time enough to restart a JobTracker by hand. */
export const JOB_OUTAGE_MS_MAX = 600_000;
/** A little over the time for which a JobTracker holds the request, in case it has hung meanwhile. */
const WATCH_TIMEOUT_MS = 7000;

export interface WaitOptions {
  readonly onProgress?: (status: JobStatus) => void;
  /** Ends the wait, not the job. */
  readonly signal?: AbortSignal;
  readonly clock?: Clock;
}

/** Resolves with a job's last status, whether it succeeded or not. Sits out a restart or a fail-over. */
export async function waitForJob(
  jobTracker: JobTrackerClient,
  jobId: string,
  { onProgress, signal, clock }: WaitOptions = {},
): Promise<JobStatus> {
  const options = { timeoutMs: WATCH_TIMEOUT_MS, ...(signal && { signal }) };
  for (let afterVersion = 0; ; ) {
    const watch = (): Promise<JobStatus> => jobTracker.watchJob({ jobId, afterVersion }, options);
    const status = await throughOutage(watch, { patienceMs: JOB_OUTAGE_MS_MAX, signal, clock });
    if (status.state !== "RUNNING") return status;
    onProgress?.(status);
    afterVersion = status.version;
  }
}

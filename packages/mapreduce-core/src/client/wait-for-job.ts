import { type Clock, errorCode, sleep, systemClock, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import type { JobStatus } from "../generated/job_tracker.js";
import type { JobTrackerClient } from "../job-tracker-client.js";

const RETRY_DELAY_MS = 500;
const OUTAGE_MS_MAX = 120_000;

export interface WaitOptions {
  readonly onProgress?: (status: JobStatus) => void;
  /** Ends the wait, not the job. */
  readonly signal?: AbortSignal;
  readonly clock?: Clock;
}

/** Resolves with a job's last status, whether it succeeded or not. Sits out a short outage. */
export async function waitForJob(
  jobTracker: JobTrackerClient,
  jobId: string,
  { onProgress, signal, clock = systemClock }: WaitOptions = {},
): Promise<JobStatus> {
  let heardMs = clock.now();
  for (let afterVersion = 0; ; ) {
    try {
      const status = await jobTracker.watchJob({ jobId, afterVersion }, signal ? { signal } : {});
      if (status.state !== "RUNNING") return status;
      onProgress?.(status);
      afterVersion = status.version;
      heardMs = clock.now();
    } catch (error) {
      const isOutage = errorCode(error) === UNAVAILABLE || errorCode(error) === TIMEOUT;
      if (!isOutage || clock.now() - heardMs > OUTAGE_MS_MAX) throw error;
      await sleep(clock, RETRY_DELAY_MS);
    }
  }
}

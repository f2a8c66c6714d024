import type { JobSpec } from "../../generated/job.js";
import type { AttemptSummary, JobStatus } from "../../generated/job_tracker.js";

/** All that is kept of a finished job. */
export interface JobRecord {
  readonly status: JobStatus;
  readonly attempts: readonly AttemptSummary[];
}

/** What the bookkeeping asks of whoever drives it. */
export type Effect =
  /** The node's tracker has new orders: answer its open heartbeat. */
  | { readonly kind: "orders"; readonly node: string }
  /** The job's status has a new version. */
  | { readonly kind: "jobChanged"; readonly jobId: string }
  /**
   * No attempt of the job runs any more. Commit the winners' output, or without winners discard
   * it, and then call `outputSettled`. Call `commitIsOver` before the traces of a commit are removed.
   */
  | { readonly kind: "settleOutput"; readonly spec: JobSpec; readonly winners: string[] | undefined }
  | { readonly kind: "warning"; readonly message: string };

export type Emit = (effect: Effect) => void;

import type { Failure } from "../generated/job.js";
import type { Launch } from "../generated/job_tracker.js";
import type { TaskProgress, TaskResult } from "../task/umbilical.js";

export type Outcome<Result> = { readonly result: Result } | { readonly failure: Failure };

export interface AttemptWatch {
  /** Kills the attempt. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: TaskProgress) => void;
}

/** All of a tracker that touches processes and disks. A simulator supplies one that touches neither. */
export interface AttemptExecutor {
  /** Never rejects. Once it has resolved, killed or not, nothing of the attempt runs any more. */
  run(launch: Launch, watch: AttemptWatch): Promise<Outcome<TaskResult>>;
  /** Drops a job's resources and map output. None of its attempts is running. */
  forgetJob(jobId: string): Promise<void>;
  /** The same for every job, when a session ends. */
  forgetAll(): Promise<void>;
}

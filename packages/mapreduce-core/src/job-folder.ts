/** The files that a client puts in a job's folder before it submits the job. */
export const JOB_FILES = {
  /** The user's code with its imports. */
  bundle: "job.cjs",
  sourceMap: "job.cjs.map",
  /** A `JobManifest`, as JSON. */
  manifest: "job.json",
  /** A `SplitIndex`: all that the JobTracker reads. */
  splitIndex: "splits.index",
} as const;

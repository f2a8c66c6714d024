import { createHash } from "node:crypto";

/** The files that a client puts in a job's folder before it submits the job. */
export const JOB_FILES = {
  /** The user's code with its imports. */
  bundle: "job.mjs",
  sourceMap: "job.mjs.map",
  /** A `JobManifest`, as JSON. */
  manifest: "job.json",
  /** The `SideFile`s, as JSON. Left out if there are none. */
  sideFiles: "side-files.json",
  /** A `SplitIndex`: all that the JobTracker reads. */
  splitIndex: "splits.index",
} as const;

/** Travels with the submission, so that one who may only write files cannot alter a job. */
export function resourceHash(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

import { posix } from "node:path";
import type { FileSystem } from "./file-system.js";

export interface OutputTarget {
  readonly path: string;
  readonly jobId: string;
  /** Whether to replace an empty folder or an earlier job's output. */
  readonly overwrite: boolean;
}

type Host = Pick<FileSystem, "authority">;

/** Starts the names of the folders in which a cluster's own jobs stage their output. */
export const OWN_STAGING_PREFIX = "_temporary.";

/** Jobs from elsewhere use another prefix, so that a cluster can keep outsiders from its own jobs' folders. */
export function stagingName({ authority }: Host, name: string): string {
  return (authority === undefined ? OWN_STAGING_PREFIX : "_staging.") + name;
}

/** The folder beside a target in which jobs stage their output for it. */
export function stagingRoot(fs: Host, { path }: OutputTarget): string {
  return posix.join(posix.dirname(path), stagingName(fs, posix.basename(path)));
}

/**
 * Makes a job's output appear whole or not at all; in an object store, whole once it has `_SUCCESS`.
 * Holds no state, so any process may make one.
 */
export interface OutputCommitter {
  /** Finishes a commit that was interrupted, then refuses a target that must not be replaced. */
  check(): Promise<void>;
  /** Where an attempt writes its files: `STAGING-ROOT/JOB/ATTEMPT`. Nothing there is visible before `commit`. */
  attemptFolder(attemptId: string): string;
  /**
   * Publishes the files of the winning attempts with a `_SUCCESS` marker, waits for `published`, and discards
   * the rest. Until `published` has resolved, the same call finishes one that was interrupted.
   */
  commit(winningAttemptIds: readonly string[], published?: () => Promise<void>): Promise<void>;
  /** Discards all that the job wrote and did not publish. */
  abort(): Promise<void>;
}

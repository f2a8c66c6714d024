export interface OutputTarget {
  readonly path: string;
  readonly jobId: string;
  /** Whether to replace an empty folder or an earlier job's output. */
  readonly overwrite: boolean;
}

/** Makes a job's output appear whole or not at all. Holds no state, so any process may make one. */
export interface OutputCommitter {
  /** Finishes a commit that was interrupted, then refuses a target that must not be replaced. */
  check(): Promise<void>;
  /** Where an attempt writes its files. Nothing there is visible before `commit`. */
  attemptFolder(attemptId: string): string;
  /**
   * Publishes the files of the winning attempts with a `_SUCCESS` marker, waits for `published`, and discards
   * the rest. Until `published` has resolved, the same call finishes one that was interrupted.
   */
  commit(winningAttemptIds: readonly string[], published?: () => Promise<void>): Promise<void>;
  /** Discards all that the job wrote and did not publish. */
  abort(): Promise<void>;
}

import type { HdfsFileSystem } from "@tusker/hdfs/client";
import type { ClusterFlags } from "../cluster/flags.js";

export interface AdminFlags extends ClusterFlags {
  readonly detach?: boolean;
  readonly threshold?: string;
  readonly bandwidth?: string;
}

export interface AdminCall {
  readonly hdfs: HdfsFileSystem;
  readonly operands: readonly string[];
  readonly flags: AdminFlags;
  /** For stderr. A line that repeats the one before is dropped. */
  readonly progress: (line: string) => void;
}

export interface AdminResult {
  readonly succeeded: boolean;
  readonly lines: readonly string[];
  /** What `--json` prints. */
  readonly record: object;
}

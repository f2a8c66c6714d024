/** What the HTTP API sends. It imports nothing, so that the dashboard can be compiled against it alone. */

export type TaskKind = "map" | "reduce";
export type Priority = "VERY_HIGH" | "HIGH" | "NORMAL" | "LOW" | "VERY_LOW";
export type JobState = "RUNNING" | "SUCCEEDED" | "FAILED" | "KILLED";
export type AttemptState = "running" | "succeeded" | "failed" | "killed";
export type Locality = "none" | "nodeLocal" | "rackLocal" | "offRack";

export interface Failure {
  readonly error: { readonly code: string; readonly message: string };
}

export interface Paged {
  /** The `after` of the next page; null on the last. */
  readonly next: string | null;
}

export interface Session {
  readonly token: string;
  readonly expiresMs: number;
}

export interface Readiness {
  readonly ready: boolean;
  /** A sentence each. */
  readonly problems: readonly string[];
}

export interface Phase {
  readonly total: number;
  readonly running: number;
  readonly finished: number;
  /** Tasks that the job goes on without. */
  readonly failed: number;
  /** From 0 to 1. */
  readonly progress: number;
}

export interface Job {
  readonly jobId: string;
  readonly name: string;
  readonly user: string;
  readonly queue: string;
  readonly priority: Priority;
  readonly state: JobState;
  readonly output: string;
  readonly submittedMs: number;
  /** 0 while it runs. */
  readonly finishedMs: number;
  readonly maps: Phase;
  readonly reduces: Phase;
  readonly failure: string;
}

export interface JobPage extends Paged {
  readonly jobs: readonly Job[];
  /** Of all known jobs, whatever the filter. */
  readonly counts: Readonly<Record<JobState, number>>;
}

export interface Counter {
  readonly group: string;
  readonly name: string;
  readonly label: string;
  readonly value: number;
}

export interface HotKey {
  readonly key: string;
  readonly reducer: number;
  readonly values: number;
  readonly bytes: number;
  readonly millis: number;
  /** The reducer's whole input. */
  readonly reducerValues: number;
  readonly reducerBytes: number;
}

export interface JobDetail extends Job {
  readonly counters: readonly Counter[];
  readonly hotKeys: readonly HotKey[];
}

export interface Why {
  readonly why: string;
}

export interface Attempt {
  readonly attemptId: string;
  readonly kind: TaskKind;
  readonly index: number;
  readonly state: AttemptState;
  readonly node: string;
  readonly locality: Locality;
  readonly speculative: boolean;
  readonly startedMs: number;
  /** 0 while it runs. */
  readonly finishedMs: number;
  readonly progress: number;
  readonly status: string;
  readonly failure: string;
  readonly inputBytes: number;
}

export interface AttemptPage extends Paged {
  readonly attempts: readonly Attempt[];
}

export interface TaskLog {
  readonly text: string;
  /** How much of the stored log comes before `text`. */
  readonly skippedBytes: number;
}

/** In slots of one kind. Null where the scheduler has no such notion, or sets no limit. */
export interface Queue {
  readonly name: string;
  readonly parent: string | null;
  readonly kind: TaskKind;
  readonly running: number;
  readonly demand: number;
  readonly share: number | null;
  readonly guarantee: number | null;
  readonly ceiling: number | null;
}

export type Slots = Readonly<Record<TaskKind, { readonly used: number; readonly total: number }>>;

export interface Queues {
  readonly slots: Slots;
  readonly queues: readonly Queue[];
}

export interface Space {
  readonly totalBytes: number;
  readonly usedBytes: number;
  readonly freeBytes: number;
}

export interface TaskTracker {
  readonly state: "healthy" | "unhealthy" | "blacklisted";
  readonly reason: string;
  readonly slots: Slots;
}

export interface DataNode {
  readonly state: "live" | "awaited" | "dead" | "decommissioning" | "decommissioned";
  readonly reason: string;
  readonly space: Space;
}

export interface Node {
  readonly node: string;
  /** Each is null if its master does not know it, or does not answer. */
  readonly taskTracker: TaskTracker | null;
  readonly dataNode: DataNode | null;
}

export interface Racks {
  readonly racks: readonly { readonly rack: string; readonly nodes: readonly Node[] }[];
  readonly unanswered: readonly ("jobtracker" | "namenode")[];
}

export interface BlockTotals {
  readonly missingBlocks: number;
  readonly underReplicatedBlocks: number;
  readonly corruptReplicas: number;
}

export interface BlockCheck extends BlockTotals {
  readonly checkedMs: number;
  readonly files: number;
  readonly size: number;
  /** The first few. */
  readonly unhealthyFiles: readonly (BlockTotals & { readonly path: string; readonly blocks: number })[];
}

export interface HdfsHealth {
  /** Why changes must wait; empty outside safe mode. */
  readonly safeMode: string;
  readonly liveNodes: number;
  readonly blocks: number;
  readonly space: Space;
  /** Null in safe mode. */
  readonly check: BlockCheck | null;
}

export interface Entry {
  readonly path: string;
  readonly isDirectory: boolean;
  readonly size: number;
  readonly modifiedMs: number;
  readonly mode: number;
  readonly owner: string;
  readonly group: string;
  readonly replication: number;
  readonly blockSize: number;
}

export interface Listing extends Paged {
  readonly entry: Entry;
  /** Empty for a file. */
  readonly children: readonly Entry[];
}

export interface Block {
  readonly offset: number;
  readonly length: number;
  readonly replicas: readonly { readonly node: string; readonly rack: string }[];
}

export interface BlockPage extends Paged {
  readonly blocks: readonly Block[];
}

export interface Preview {
  readonly offset: number;
  readonly length: number;
  /** `hex` for bytes that are not text. */
  readonly encoding: "utf8" | "hex";
  readonly content: string;
}

import type { JobView, TaskKind } from "@tusker/mapreduce-core/scheduler";

/** What sets one scheduler of queues apart from another. */
export interface QueuePolicy {
  /** What messages call a queue. */
  readonly noun: string;
  /** The leaf that a job belongs in, or a sentence on why there is none. */
  route(job: JobView): Route | string;
  /** From 0 up to 1, for a queue below its guarantee: of those, the lowest goes first. */
  satisfaction(running: number, guarantee: number, demand: number): number;
}

export interface Route {
  readonly queue: Queue;
  readonly limits: readonly JobLimit[];
  /** Why the queue takes no new job. Jobs that it already has carry on. */
  readonly closed?: string | undefined;
}

/** A queue's settings. Its name, in full, is its identity. */
export interface Queue {
  readonly name: string;
  readonly parent: Queue | undefined;
  /** Past their guarantees, siblings share in proportion to this. Zero gets only what none of them wants. */
  readonly weight: number;
  readonly preemption: Preemption;
  bounds(kind: TaskKind, clusterSlots: number): Bounds;
  /** May read only the two jobs. Jobs that tie take turns. */
  compareJobs(a: JobView, b: JobView, kind: TaskKind): number;
  /** Slots that a user may hold while others wait too. Keep it above `running / waitingUsers`. */
  userShare?(contest: UserContest): number;
}

export interface UserContest {
  readonly running: number;
  readonly guarantee: number;
  readonly waitingUsers: number;
}

/** In whole slots. A queue with a ceiling of zero refuses the jobs that would need a slot. */
export interface Bounds {
  readonly guarantee: number;
  readonly ceiling: number;
  /** The most that one user may hold, even on an idle cluster. */
  readonly userCeiling: number;
}

/** A timeout of `Infinity` never preempts. */
export interface Preemption {
  readonly guaranteeTimeoutMs: number;
  /** After this long below `shareThreshold` of its share, a queue claims the whole share. */
  readonly shareTimeoutMs: number;
  readonly shareThreshold: number;
  /** Whether the queue's own tasks may be preempted. */
  readonly preemptible: boolean;
}

/** A limit on a group of jobs. */
export interface JobLimit {
  /** Names the group in messages, such as `user "ann"`. Limits of the same scope count together. */
  readonly scope: string;
  /** Past this many jobs, running or held, a submission is refused. */
  readonly maxJobs?: number | undefined;
  /** Past this many running jobs, or tasks in them, a job is held until another ends. */
  readonly maxRunningJobs?: number | undefined;
  readonly maxActiveTasks?: number | undefined;
}

/** The queue, then each of its ancestors. */
export function lineage<Node extends { readonly parent: Node | undefined }>(node: Node | undefined): Node[] {
  return node ? [node, ...lineage(node.parent)] : [];
}

/** Rounds down, but not for floating-point error: 29% of 100 slots is 29. */
export function wholeSlots(slots: number): number {
  return Math.floor(slots + 1e-9);
}

/** A fraction of the cluster as a ceiling. Only a fraction of zero leaves a queue without any slot. */
export function ceilingSlots(fraction: number, clusterSlots: number): number {
  return fraction === 0 ? 0 : Math.max(1, wholeSlots(fraction * clusterSlots));
}

import type { Priority, TaskKind } from "../generated/job.js";

/**
 * A policy: whose turn it is, whom to admit and whom to preempt. Which task goes to which node is
 * the JobTracker's business. Every method is synchronous, and time comes only from `cluster.nowMs`,
 * so the same scheduler runs on a cluster and in the simulator.
 *
 * An instance serves one JobTracker. To change the configuration, make a new one: it is told of
 * each running job through `add`, oldest first, and then takes over.
 */
export interface Scheduler {
  /**
   * The jobs that may have the next slot of this kind, strongest claim first. Asked afresh for each
   * slot and read only until a job takes it, so be lazy. Nothing changes while it is being read.
   * A job that has no task waiting, or that waits for a node nearer its data, is passed over.
   * A job that is left out gets no slot: that is how to hold it back.
   */
  rank(kind: TaskKind, cluster: ClusterView): Iterable<JobView>;

  /** Why a submission is rejected, with the remedy; undefined accepts it. It is not in `cluster` yet. */
  refuse?(job: JobView, cluster: ClusterView): string | undefined;

  /**
   * `add`, `update` and `remove` are for keeping an index, so that `rank` need not look at every job.
   * A scheduler that takes over may be given a job that it would have refused. If it cannot run
   * that job it throws, saying why, and the old scheduler stays.
   */
  add?(job: JobView): void;
  /** The job's task counts or priority have changed. No other job has since its own last call. */
  update?(job: JobView): void;
  /** The job has ended, and all its slots count as given up, whatever its view still says. */
  remove?(job: JobView): void;

  /**
   * Attempts that must give up their slots. They are killed, not failed, and the slots go by `rank`
   * with no locality wait. Asked about once a second while there are jobs. `idleSlots` are free or
   * being vacated already: name a victim only for a claim that those cannot meet.
   */
  preempt?(kind: TaskKind, cluster: ClusterView, idleSlots: number): readonly AttemptView[];

  /** One sentence on why this job's waiting tasks have no slot; undefined if it is not the policy. */
  explain?(job: JobView, kind: TaskKind, cluster: ClusterView): string | undefined;

  /** The queues that have jobs, for operators. Left out, they see the queues that jobs name, with no shares. */
  queues?(kind: TaskKind, cluster: ClusterView): readonly QueueUse[];
}

/** In slots of one kind. A parent's figures include its children's. */
export interface QueueUse {
  readonly name: string;
  readonly parent?: string | undefined;
  readonly running: number;
  /** What it holds and could use now, within its limits. */
  readonly demand: number;
  /** What it would hold if every slot were dealt out afresh. */
  readonly share?: number | undefined;
  readonly guarantee?: number | undefined;
  readonly ceiling?: number | undefined;
}

/** Views are live: each job, and the cluster, is always the same object, and shows the present. */
export interface ClusterView {
  readonly nowMs: number;
  /** Busy and free together. They change as trackers come and go, and may be zero. */
  readonly slots: Readonly<Record<TaskKind, number>>;
  /** Oldest first. */
  readonly jobs: ReadonlySet<JobView>;
}

export interface JobView {
  readonly id: string;
  readonly name: string;
  readonly user: string;
  /** Empty if the job named none. */
  readonly queue: string;
  readonly priority: Priority;
  readonly submittedMs: number;
  /** Unique, and higher for a later job: the tie-breaker. */
  readonly submitOrder: number;
  readonly map: PhaseView;
  readonly reduce: PhaseView;
}

export interface PhaseView {
  readonly total: number;
  readonly finished: number;
  /** Attempts that hold a slot. One that has been told to stop no longer counts. */
  readonly running: number;
  /** Tasks that could start now. No reducer waits until enough of the job's maps have finished. */
  readonly waiting: number;
  /** The running attempts, oldest first. */
  readonly attempts: ReadonlySet<AttemptView>;
}

export interface AttemptView {
  readonly id: string;
  readonly startedMs: number;
}

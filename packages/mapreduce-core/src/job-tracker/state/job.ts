import type { JobSpec, Priority, SplitSummary, TaskKind } from "../../generated/job.js";
import type { JobState } from "../../generated/job_tracker.js";
import type { JobView, PhaseView } from "../../scheduler/index.js";
import { Backlog } from "./backlog.js";
import { JobBlacklist } from "./blacklists.js";
import { CounterLedger } from "./counter-ledger.js";
import { HotKeyList } from "./hot-key-list.js";
import type { NodeNumbers } from "./node-set.js";
import { type Attempt, Task } from "./task.js";
import type { Tracker } from "./tracker.js";

const NO_SPLIT: SplitSummary = { bytes: 0, nodes: [], racks: [] };

/** A job's maps, or its reducers. */
export class Phase implements PhaseView {
  readonly kind: TaskKind;
  readonly tasks: readonly Task[];
  readonly backlog: Backlog;
  readonly attempts = new Set<Attempt>();
  /** Tasks that have a winner, or are given up. */
  finished = 0;
  givenUp = 0;
  /** Over every attempt that has succeeded. */
  readonly runTime = { totalMs: 0, attempts: 0, bytes: 0 };
  /** The trackers that ran its stragglers when it was last looked at. */
  straggling: ReadonlySet<Tracker> = new Set();
  /** No task may start until this many of the job's maps have finished. */
  mapsNeeded = 0;
  readonly job: Job;

  constructor(job: Job, kind: TaskKind, splits: readonly SplitSummary[], nodes: NodeNumbers) {
    this.job = job;
    this.kind = kind;
    this.backlog = new Backlog(nodes);
    this.tasks = splits.map((split, index) => new Task(job, kind, index, split));
    for (const task of this.tasks) this.backlog.add(task);
  }

  get total(): number {
    return this.tasks.length;
  }

  get running(): number {
    return this.attempts.size;
  }

  get waiting(): number {
    return this.job.map.finished >= this.mapsNeeded ? this.backlog.size : 0;
  }

  get complete(): boolean {
    return this.finished === this.total;
  }

  get mayGiveUpAnother(): boolean {
    const { mapFailuresPercent, reduceFailuresPercent } = this.job.spec;
    const percent = this.kind === "map" ? mapFailuresPercent : reduceFailuresPercent;
    return 100 * (this.givenUp + 1) <= percent * this.total;
  }
}

export interface Outcome {
  readonly state: Exclude<JobState, "RUNNING">;
  readonly failure: string;
}

export class Job implements JobView {
  readonly spec: JobSpec;
  readonly id: string;
  readonly name: string;
  readonly user: string;
  readonly queue: string;
  readonly submittedMs: number;
  readonly submitOrder: number;
  readonly map: Phase;
  readonly reduce: Phase;
  readonly counters = new CounterLedger();
  readonly hotKeys = new HotKeyList();
  /** Every attempt, in launch order. */
  readonly attempts = new Map<string, Attempt>();
  /** A map is added each time that it finishes, or is given up. Reducers follow this list. */
  readonly finishedMaps: Task[] = [];
  /** Those that hold something of the job. */
  readonly trackers = new Set<Tracker>();
  readonly blacklist: JobBlacklist;
  /** Trackers where an attempt lost to its backup, and none has finished in good time since. */
  readonly outrun = new Set<Tracker>();
  /** When a map last finished. */
  lastMapMs = 0;
  priority: Priority;
  version = 1;
  /** Attempts that may still have a process, including those told to stop. */
  liveAttempts = 0;
  /** Decided, but not shown until the output is settled. */
  outcome: Outcome | undefined;
  /** The output is published, or never will be. */
  isCommitOver = false;

  constructor(
    spec: JobSpec,
    splits: readonly SplitSummary[],
    submittedMs: number,
    submitOrder: number,
    nodes: NodeNumbers,
  ) {
    this.spec = spec;
    this.id = spec.jobId;
    this.name = spec.name;
    this.user = spec.user;
    this.queue = spec.queue;
    this.priority = spec.priority;
    this.submittedMs = submittedMs;
    this.submitOrder = submitOrder;
    this.blacklist = new JobBlacklist(spec.trackerFailuresMax);
    this.map = new Phase(this, "map", splits, nodes);
    this.reduce = new Phase(this, "reduce", new Array(spec.reducers).fill(NO_SPLIT), nodes);
    this.reduce.mapsNeeded = Math.ceil(spec.reduceSlowStart * splits.length);
  }

  /** The phase that writes the output. */
  get lastPhase(): Phase {
    return this.reduce.total > 0 ? this.reduce : this.map;
  }
}

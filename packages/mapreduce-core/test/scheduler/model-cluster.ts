import type {
  AttemptView,
  ClusterView,
  JobView,
  Priority,
  Scheduler,
  TaskKind,
} from "../../src/scheduler/index.js";

export interface JobPlan {
  maps?: number;
  reduces?: number;
  user?: string;
  queue?: string;
  priority?: Priority;
}

class ModelPhase {
  readonly attempts = new Set<AttemptView>();
  readonly total: number;
  finished = 0;

  constructor(total: number) {
    this.total = total;
  }
  get running() {
    return this.attempts.size;
  }
  get waiting() {
    return this.total - this.finished - this.running;
  }
}

export interface ModelJob extends JobView {
  priority: Priority;
  readonly map: ModelPhase;
  readonly reduce: ModelPhase;
}

/** Drives a scheduler as the JobTracker does, on slots that are all alike. Reducers need no maps. */
export class ModelCluster implements ClusterView {
  nowMs = 0;
  readonly jobs = new Set<ModelJob>();
  readonly slots: Record<TaskKind, number>;
  scheduler: Scheduler;
  #serial = 0;

  constructor(scheduler: Scheduler, slots = { map: 10, reduce: 10 }) {
    this.scheduler = scheduler;
    this.slots = { ...slots };
  }

  /** Throws the scheduler's refusal. */
  submit({ maps = 1, reduces = 0, user = "ann", queue = "", priority = "NORMAL" }: JobPlan = {}): ModelJob {
    const submitOrder = ++this.#serial;
    const id = `job_1_${String(submitOrder).padStart(4, "0")}`;
    const phases = { map: new ModelPhase(maps), reduce: new ModelPhase(reduces) };
    const job = { id, name: id, user, queue, priority, submittedMs: this.nowMs, submitOrder, ...phases };
    const refusal = this.scheduler.refuse?.(job, this);
    if (refusal !== undefined) throw new Error(refusal);
    this.jobs.add(job);
    this.scheduler.add?.(job);
    return job;
  }

  free(kind: TaskKind): number {
    return [...this.jobs].reduce((free, job) => free - job[kind].running, this.slots[kind]);
  }

  /** Hands out free slots one by one, and returns who got each. */
  fill(kind: TaskKind = "map"): ModelJob[] {
    const takers: ModelJob[] = [];
    for (let free = this.free(kind); free > 0; free--) {
      const job = this.ranked(kind)[0];
      if (!job) break;
      job[kind].attempts.add({ id: `attempt_${++this.#serial}`, startedMs: this.nowMs });
      this.scheduler.update?.(job);
      takers.push(job);
    }
    return takers;
  }

  ranked(kind: TaskKind = "map"): ModelJob[] {
    return [...this.scheduler.rank(kind, this)].filter((job) => job[kind].waiting > 0) as ModelJob[];
  }

  /** Finishes the job's oldest attempts, and the job with its last task. */
  finish(job: ModelJob, kind: TaskKind = "map", count = job[kind].running): void {
    for (const attempt of [...job[kind].attempts].slice(0, count)) {
      job[kind].attempts.delete(attempt);
      job[kind].finished++;
      this.scheduler.update?.(job);
    }
    if (job.map.finished === job.map.total && job.reduce.finished === job.reduce.total) this.kill(job);
  }

  kill(job: ModelJob): void {
    if (this.jobs.delete(job)) this.scheduler.remove?.(job);
  }

  setPriority(job: ModelJob, priority: Priority): void {
    job.priority = priority;
    this.scheduler.update?.(job);
  }

  /** Lets time pass, kills what the scheduler preempts, and returns the job of each victim. */
  preempt(kind: TaskKind = "map", afterMs = 1000): ModelJob[] {
    this.nowMs += afterMs;
    const claimed = this.scheduler.preempt?.(kind, this, this.free(kind)) ?? [];
    return claimed.map((attempt) => {
      const job = [...this.jobs].find((job) => job[kind].attempts.delete(attempt));
      if (!job) throw new Error(`${attempt.id} was preempted, but is not running.`);
      this.scheduler.update?.(job);
      return job;
    });
  }

  swap(scheduler: Scheduler): void {
    for (const job of this.jobs) scheduler.add?.(job);
    this.scheduler = scheduler;
  }
}

import { errorMessage } from "@tusker/rpc";
import type { TaskKind } from "../../generated/job.js";
import {
  type ClusterView,
  compareFifo,
  orderBy,
  type QueueUse,
  type Scheduler,
  TASK_KINDS,
} from "../../scheduler/index.js";
import type { Emit } from "./effects.js";
import type { Job } from "./job.js";
import { namedQueues } from "./queues.js";
import type { Attempt } from "./task.js";
import type { Trackers } from "./trackers.js";

/**
 * The jobs that compete for slots, and the only caller of the scheduler. That may be a user's code:
 * if it throws, jobs carry on in FIFO order.
 */
export class Turns implements ClusterView {
  nowMs = 0;
  readonly jobs = new Set<Job>();
  /** Tasks that could start now, over all jobs. */
  readonly waiting: Record<TaskKind, number> = { map: 0, reduce: 0 };
  /** Each job's part of that. */
  readonly #counted = new Map<Job, Record<TaskKind, number>>();
  readonly #trackers: Trackers;
  readonly #emit: Emit;
  #scheduler: Scheduler;

  constructor(scheduler: Scheduler, trackers: Trackers, emit: Emit) {
    this.#scheduler = scheduler;
    this.#trackers = trackers;
    this.#emit = emit;
  }

  get slots(): Record<TaskKind, number> {
    const { map, reduce } = this.#trackers.pools;
    return { map: map.total, reduce: reduce.total };
  }

  /** Throws, and keeps the old scheduler, if the new one cannot take a running job. */
  swap(scheduler: Scheduler): void {
    for (const job of this.jobs) scheduler.add?.(job);
    this.#scheduler = scheduler;
  }

  release(): void {
    for (const job of this.jobs) this.#ask((scheduler) => scheduler.remove?.(job));
    this.swap(orderBy(compareFifo));
  }

  refusal(job: Job): string | undefined {
    return this.#ask((scheduler) => scheduler.refuse?.(job, this));
  }

  add(job: Job): void {
    this.jobs.add(job);
    this.#counted.set(job, { map: 0, reduce: 0 });
    this.#recount(job);
    this.#ask((scheduler) => scheduler.add?.(job));
  }

  update(job: Job): void {
    if (!this.jobs.has(job)) return;
    this.#recount(job);
    this.#ask((scheduler) => scheduler.update?.(job));
  }

  remove(job: Job): void {
    this.jobs.delete(job);
    for (const kind of TASK_KINDS) this.waiting[kind] -= this.#counted.get(job)![kind];
    this.#counted.delete(job);
    this.#ask((scheduler) => scheduler.remove?.(job));
  }

  /** The first answer of `pick`, which must change no job, among waiting jobs in the scheduler's order. */
  search<Found>(kind: TaskKind, pick: (job: Job) => Found | undefined): Found | undefined {
    if (this.waiting[kind] === 0) return undefined;
    return this.#ask((scheduler) => {
      for (const job of scheduler.rank(kind, this) as Iterable<Job>) {
        const found = !job.outcome && job[kind].waiting > 0 ? pick(job) : undefined;
        if (found !== undefined) return found;
      }
      return undefined;
    });
  }

  victims(kind: TaskKind, idleSlots: number): Attempt[] {
    return this.#ask((scheduler) =>
      [...new Set(scheduler.preempt?.(kind, this, idleSlots) as Attempt[] | undefined)].filter((attempt) =>
        attempt.task.job[kind].attempts.has(attempt),
      ),
    );
  }

  explanation(job: Job, kind: TaskKind): string | undefined {
    return this.#ask((scheduler) => scheduler.explain?.(job, kind, this));
  }

  queues(kind: TaskKind): readonly QueueUse[] {
    return this.#ask((scheduler) => scheduler.queues?.(kind, this)) ?? namedQueues(this.jobs, kind);
  }

  #recount(job: Job): void {
    const counted = this.#counted.get(job)!;
    for (const kind of TASK_KINDS) {
      this.waiting[kind] += job[kind].waiting - counted[kind];
      counted[kind] = job[kind].waiting;
    }
  }

  #ask<Answer>(question: (scheduler: Scheduler) => Answer): Answer {
    try {
      return question(this.#scheduler);
    } catch (error) {
      const message = `The scheduler failed, so jobs run in FIFO order until it is replaced: ${errorMessage(error)}`;
      this.#emit({ kind: "warning", message });
      this.swap(orderBy(compareFifo));
      return question(this.#scheduler);
    }
  }
}

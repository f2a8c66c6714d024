import { compareFifo, comparePriority, type JobView, type TaskKind } from "@tusker/mapreduce-core/scheduler";
import {
  type Bounds,
  ceilingSlots,
  type JobLimit,
  named,
  type Preemption,
  type Queue,
  SchedulerConfigError,
  type UserContest,
  wholeSlots,
} from "@tusker/scheduler-queues";
import type { QueueOptions } from "./options.js";

/** A queue, with its percentages turned into fractions of the whole cluster. */
export class CapacityQueue implements Queue {
  readonly name: string;
  readonly parent: CapacityQueue | undefined;
  readonly weight: number;
  readonly stopped: boolean;
  readonly preemption: Preemption;
  readonly #options: QueueOptions;
  readonly #guaranteed: number;
  readonly #reachable: number;

  constructor(
    name: string,
    options: QueueOptions & { capacity: number },
    parent: CapacityQueue | undefined,
    guaranteeTimeoutMs: number,
  ) {
    this.name = name;
    this.parent = parent;
    this.weight = options.capacity;
    this.stopped = options.stopped ?? false;
    const preemptible = options.preemptible ?? parent?.preemption.preemptible ?? true;
    this.preemption = { guaranteeTimeoutMs, shareTimeoutMs: Infinity, shareThreshold: 0, preemptible };
    this.#options = options;
    this.#guaranteed = (options.capacity / 100) * (parent ? parent.#guaranteed : 1);
    this.#reachable = ((options.maxCapacity ?? 100) / 100) * (parent ? parent.#reachable : 1);
    if (this.#reachable < this.#guaranteed - 1e-9) {
      throw new SchedulerConfigError(
        `The ceiling of ${named("queue", name)} is below its guarantee: raise its maximum capacity.`,
      );
    }
  }

  bounds(_kind: TaskKind, clusterSlots: number): Bounds {
    const guarantee = wholeSlots(this.#guaranteed * clusterSlots);
    const { userLimitFactor = Infinity } = this.#options;
    return {
      guarantee,
      ceiling: ceilingSlots(this.#reachable, clusterSlots),
      userCeiling: ceilingSlots(userLimitFactor, Math.max(1, guarantee)),
    };
  }

  /** An equal part of the queue, as large as it would be with one more task, but not below the minimum. */
  userShare({ running, guarantee, waitingUsers }: UserContest): number {
    const size = Math.max(guarantee, running + 1);
    const { minUserLimitPercent = 100 } = this.#options;
    return Math.ceil(Math.max(size / waitingUsers, (size * minUserLimitPercent) / 100));
  }

  compareJobs(a: JobView, b: JobView, kind: TaskKind): number {
    const { order = "fifo" } = this.#options;
    if (order === "submission") return a.submitOrder - b.submitOrder;
    if (order === "fifo") return compareFifo(a, b);
    return a[kind].running - b[kind].running || comparePriority(a, b);
  }

  limitsOn(user: string): JobLimit[] {
    const { maxJobs, maxRunningJobs, maxActiveTasks, ...options } = this.#options;
    const scope = named("queue", this.name);
    return [
      {
        scope: `${named("user", user)} in ${scope}`,
        maxJobs: options.maxJobsPerUser,
        maxRunningJobs: options.maxRunningJobsPerUser,
        maxActiveTasks: options.maxActiveTasksPerUser,
      },
      { scope, maxJobs, maxRunningJobs, maxActiveTasks },
    ];
  }
}

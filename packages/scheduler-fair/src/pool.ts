import {
  compareFifo,
  comparePriority,
  type JobView,
  type Priority,
  type TaskKind,
} from "@tusker/mapreduce-core/scheduler";
import { type Bounds, ceilingSlots, type Preemption, type Queue, wholeSlots } from "@tusker/scheduler-queues";
import type { FairSettings, PoolOptions, Slots } from "./options.js";

const PRIORITY_WEIGHTS: Record<Priority, number> = {
  VERY_HIGH: 4,
  HIGH: 2,
  NORMAL: 1,
  LOW: 0.5,
  VERY_LOW: 0.25,
};

/** A pool, with what it inherits from its parent and from the defaults filled in. */
export class Pool implements Queue {
  readonly name: string;
  readonly parent: Pool | undefined;
  readonly isParent: boolean;
  readonly weight: number;
  readonly maxRunningJobs: number | undefined;
  readonly preemption: Preemption;
  readonly #options: PoolOptions;
  readonly #sizeBasedWeight: boolean;

  constructor(name: string, own: PoolOptions, parent: Pool | undefined, settings: FairSettings) {
    const outer = parent ? parent.#options : settings.poolDefaults;
    const options = {
      ...settings.poolDefaults,
      ...own,
      minShareTimeoutMs: own.minShareTimeoutMs ?? outer.minShareTimeoutMs,
      fairShareTimeoutMs: own.fairShareTimeoutMs ?? outer.fairShareTimeoutMs,
      fairShareThreshold: own.fairShareThreshold ?? outer.fairShareThreshold,
      preemptible: own.preemptible ?? outer.preemptible,
    };
    const timeouts: PoolOptions = settings.preemption ? options : {};
    this.name = name;
    this.parent = parent;
    this.isParent = own.pools !== undefined;
    this.weight = options.weight ?? 1;
    this.maxRunningJobs = options.maxRunningJobs;
    this.preemption = {
      guaranteeTimeoutMs: timeouts.minShareTimeoutMs ?? Infinity,
      shareTimeoutMs: timeouts.fairShareTimeoutMs ?? Infinity,
      shareThreshold: options.fairShareThreshold ?? 0.5,
      preemptible: options.preemptible ?? true,
    };
    this.#options = options;
    this.#sizeBasedWeight = settings.sizeBasedWeight;
  }

  bounds(kind: TaskKind, clusterSlots: number): Bounds {
    const { minMaps = 0, minReduces = 0, maxMaps = Infinity, maxReduces = Infinity } = this.#options;
    const [min, max] = kind === "map" ? [minMaps, maxMaps] : [minReduces, maxReduces];
    return {
      guarantee: typeof min === "number" ? min : wholeSlots(fractionOf(min) * clusterSlots),
      ceiling: typeof max === "number" ? max : ceilingSlots(fractionOf(max), clusterSlots),
      userCeiling: Infinity,
    };
  }

  compareJobs(a: JobView, b: JobView, kind: TaskKind): number {
    if (this.#options.mode === "fifo") return compareFifo(a, b);
    return this.#slotsPerWeight(a, kind) - this.#slotsPerWeight(b, kind) || comparePriority(a, b);
  }

  #slotsPerWeight(job: JobView, kind: TaskKind): number {
    const { running, waiting } = job[kind];
    const size = this.#sizeBasedWeight ? Math.log2(1 + running + waiting) : 1;
    return running / (PRIORITY_WEIGHTS[job.priority] * size);
  }
}

function fractionOf(percentage: Exclude<Slots, number>): number {
  return Number.parseFloat(percentage) / 100;
}

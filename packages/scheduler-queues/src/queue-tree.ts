import { isDeepStrictEqual } from "node:util";
import type { JobView, TaskKind } from "@tusker/mapreduce-core/scheduler";
import type { Queue, QueuePolicy } from "./policy.js";
import { QueueLoad } from "./queue-load.js";

const wholeCluster: Queue = {
  name: "root",
  parent: undefined,
  weight: 1,
  preemption: {
    guaranteeTimeoutMs: Infinity,
    shareTimeoutMs: Infinity,
    shareThreshold: 0,
    preemptible: true,
  },
  bounds: () => ({ guarantee: 0, ceiling: Infinity, userCeiling: Infinity }),
  compareJobs: () => 0,
};

/** The queues that have jobs, for one kind of slot. An idle queue has no node, and costs nothing. */
export class QueueTree {
  readonly kind: TaskKind;
  readonly root: QueueLoad;
  readonly #policy: QueuePolicy;
  readonly #byName = new Map<string, QueueLoad>();
  readonly #byJob = new Map<JobView, QueueLoad>();
  #slots = 0;

  constructor(policy: QueuePolicy, kind: TaskKind) {
    this.#policy = policy;
    this.kind = kind;
    this.root = new QueueLoad(policy, wholeCluster, kind);
  }

  get slots(): number {
    return this.#slots;
  }

  leafOf(job: JobView): QueueLoad {
    return this.#byJob.get(job)!;
  }

  /** The job counts for nothing until its first `update`. */
  add(job: JobView, queue: Queue): void {
    const leaf = this.#open(queue);
    leaf.jobs.set(job, 0, 0);
    this.#byJob.set(job, leaf);
  }

  update(job: JobView): void {
    const leaf = this.leafOf(job);
    const { running, waiting } = job[this.kind];
    if (leaf.jobs.set(job, running, waiting)) leaf.recount();
  }

  remove(job: JobView): void {
    let load = this.leafOf(job);
    this.#byJob.delete(job);
    load.jobs.delete(job);
    load.recount();
    for (; load.parent && load.jobs.size + load.children.size === 0; load = load.parent) {
      load.parent.children.delete(load);
      this.#byName.delete(load.queue.name);
    }
  }

  resize(slots: number): void {
    if (slots === this.#slots) return;
    this.#slots = slots;
    for (const load of this.#byName.values()) this.#fit(load);
  }

  #open(queue: Queue | undefined): QueueLoad {
    if (!queue) return this.root;
    let load = this.#byName.get(queue.name);
    if (!load) {
      load = new QueueLoad(this.#policy, queue, this.kind, this.#open(queue.parent));
      this.#byName.set(queue.name, load);
      this.#fit(load);
    }
    return load;
  }

  #fit(load: QueueLoad): void {
    const bounds = load.queue.bounds(this.kind, this.#slots);
    if (!isDeepStrictEqual(bounds, load.bounds)) load.setBounds(bounds);
  }
}

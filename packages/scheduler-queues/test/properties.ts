import fc from "fast-check";
import { expect, test } from "vitest";
import { PRIORITIES, type Scheduler, TASK_KINDS } from "../../mapreduce-core/src/scheduler/index.js";
import {
  type JobPlan,
  ModelCluster,
  type ModelJob,
} from "../../mapreduce-core/test/scheduler/model-cluster.js";

export const seeded = { seed: 1, numRuns: 300 };

export function clusterOf(scheduler: Scheduler, slots: number): ModelCluster {
  return new ModelCluster(scheduler, { map: slots, reduce: slots });
}

/** Submits jobs that never run out of maps. */
export function endless(cluster: ModelCluster, ...plans: (JobPlan | string)[]): ModelJob[] {
  return plans.map((plan) =>
    cluster.submit({ maps: 1e6, ...(typeof plan === "string" ? { queue: plan } : plan) }),
  );
}

export function held(jobs: Iterable<ModelJob>): number[] {
  return [...jobs].map((job) => job.map.running);
}

/** Preempts and refills until the timeouts have long passed. Returns how many attempts were killed. */
export function settle(cluster: ModelCluster): number {
  let killed = 0;
  for (let round = 0; round < 30; round++) {
    cluster.fill();
    killed += cluster.preempt("map", 60_000).length;
  }
  cluster.fill();
  return killed;
}

/** Ends the attempts that are running now one by one, and refills each slot. */
export function turnOver(cluster: ModelCluster): void {
  for (const [job, running] of [...cluster.jobs].map((job) => [job, job.map.running] as const)) {
    for (let ended = 0; ended < running; ended++) {
      cluster.finish(job, "map", 1);
      cluster.fill();
    }
  }
}

export function why(cluster: ModelCluster, job: ModelJob | undefined): string | undefined {
  return cluster.scheduler.explain!(job!, "map", cluster);
}

/** What must hold of every valid configuration, however odd. */
export function safetyProperties(
  configurations: fc.Arbitrary<{ create(): Scheduler; queues: string[] }>,
): void {
  const plan = fc.record({
    maps: fc.integer({ min: 1, max: 40 }),
    reduces: fc.nat(3),
    user: fc.constantFrom("ann", "bob", "constructor"),
    priority: fc.constantFrom(...PRIORITIES),
    queueIndex: fc.nat(),
    slots: fc.integer({ min: 1, max: 30 }),
  });

  /** Jobs arrive one by one, to a cluster that keeps changing size. Refused ones are left out. */
  const busyClusters = fc
    .tuple(configurations, fc.array(plan, { minLength: 2, maxLength: 10 }))
    .map(([{ create, queues }, plans]) => () => {
      const cluster = clusterOf(create(), 1);
      for (const { queueIndex, slots, ...plan } of plans) {
        cluster.slots.map = Math.max(slots, cluster.slots.map - cluster.free("map"));
        const job = { ...plan, queue: queues[queueIndex % queues.length]! };
        try {
          cluster.submit(job);
        } catch (refusal) {
          expect((refusal as Error).message).toMatch(/may (hold|run) no|limit/);
        }
        cluster.fill();
      }
      return cluster;
    });

  test("no configuration leaves an accepted job waiting on an idle cluster", () => {
    const property = fc.property(busyClusters, (build) => {
      const cluster = build();
      while (cluster.jobs.size > 0) {
        for (const kind of TASK_KINDS) cluster.fill(kind);
        const running = [...cluster.jobs].filter((job) => job.map.running + job.reduce.running > 0);
        expect(running).not.toEqual([]);
        for (const kind of TASK_KINDS) cluster.finish(running.at(-1)!, kind);
      }
    });
    fc.assert(property, seeded);
  });

  test("no configuration preempts an attempt that took a preempted slot", () => {
    const property = fc.property(busyClusters, (build) => {
      const cluster = build();
      const attempts = () => [...cluster.jobs].flatMap((job) => [...job.map.attempts]);
      const before = attempts();
      const killed = settle(cluster);
      expect(before.filter((attempt) => !attempts().includes(attempt))).toHaveLength(killed);
      expect(cluster.preempt("map", 60_000)).toEqual([]);
    });
    fc.assert(property, seeded);
  });

  test("every waiting job but the first in line is told why", () => {
    const property = fc.property(busyClusters, (build) => {
      const cluster = build();
      const [first] = cluster.ranked();
      for (const job of cluster.jobs) {
        if (job === first) expect(why(cluster, job)).toBeUndefined();
        else if (job.map.waiting > 0)
          expect(why(cluster, job)).toMatch(/^(?!.*(undefined|NaN|Infinity))[A-Z].*\.$/);
      }
    });
    fc.assert(property, seeded);
  });
}

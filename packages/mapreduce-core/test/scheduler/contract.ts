import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PRIORITIES, type Scheduler, TASK_KINDS } from "../../src/scheduler/index.js";
import { ModelCluster } from "./model-cluster.js";

/** What every scheduler promises. `queues` are those that `create`'s configuration accepts. */
export function schedulerContract(name: string, create: () => Scheduler, queues: string[] = [""]): void {
  const plan = fc.record({
    maps: fc.integer({ min: 1, max: 30 }),
    reduces: fc.nat(5),
    user: fc.constantFrom("ann", "bob", "__proto__"),
    queue: fc.constantFrom(...queues),
    priority: fc.constantFrom(...PRIORITIES),
  });
  const slots = fc.record({ map: fc.integer({ min: 1, max: 20 }), reduce: fc.integer({ min: 1, max: 5 }) });

  /** Checks a property of clusters on which each job has arrived to find the earlier ones running. */
  function forBusyClusters(check: (build: () => ModelCluster) => void): void {
    const property = fc.property(slots, fc.array(plan, { minLength: 1, maxLength: 8 }), (slots, plans) => {
      check(() => {
        const cluster = new ModelCluster(create(), slots);
        for (const plan of plans) {
          cluster.submit(plan);
          for (const kind of TASK_KINDS) cluster.fill(kind);
          cluster.nowMs += 1000;
        }
        return cluster;
      });
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  }

  /** Runs every job to its end, and returns who got each slot. */
  function drain(cluster: ModelCluster): string[] {
    const turns: string[] = [];
    for (let wave = 0; wave < 500 && cluster.jobs.size > 0; wave++) {
      for (const kind of TASK_KINDS) {
        cluster.preempt(kind);
        turns.push(...cluster.fill(kind).map((job) => job.id));
        for (const job of cluster.jobs) cluster.finish(job, kind);
      }
    }
    return turns;
  }

  describe(`${name} keeps the scheduler contract`, () => {
    test("every job runs to its end", () =>
      forBusyClusters((build) => {
        const cluster = build();
        drain(cluster);
        expect(cluster.jobs.size).toBe(0);
      }));

    test("the same events give the same turns", () =>
      forBusyClusters((build) => expect(drain(build())).toEqual(drain(build()))));

    test("ranking names each job at most once, and changes nothing", () =>
      forBusyClusters((build) => {
        const cluster = build();
        const ranked = cluster.ranked();
        expect(new Set(ranked).size).toBe(ranked.length);
        expect(cluster.ranked()).toEqual(ranked);
      }));

    test("a killed job is forgotten, and holds nobody up", () =>
      forBusyClusters((build) => {
        const cluster = build();
        const [killed] = cluster.jobs;
        cluster.kill(killed!);
        expect(drain(cluster)).not.toContain(killed!.id);
        expect(cluster.jobs.size).toBe(0);
      }));

    test("a new instance takes over running jobs", () =>
      forBusyClusters((build) => {
        const cluster = build();
        cluster.swap(create());
        drain(cluster);
        expect(cluster.jobs.size).toBe(0);
      }));

    test("preemption comes to rest", () =>
      forBusyClusters((build) => {
        const cluster = build();
        const victims = Array.from({ length: 40 }, () => {
          const preempted = cluster.preempt("map", 3_600_000);
          cluster.fill();
          return preempted;
        });
        expect(victims.slice(30).flat()).toEqual([]);
      }));

    test("an explanation is one sentence", () =>
      forBusyClusters((build) => {
        const cluster = build();
        for (const job of cluster.jobs) {
          if (job.map.waiting === 0) continue;
          expect(cluster.scheduler.explain?.(job, "map", cluster) ?? "None.").toMatch(/^[^\n]+\.$/);
        }
      }));

    test("a job submitted before any tracker has joined runs once one has", () => {
      const cluster = new ModelCluster(create(), { map: 0, reduce: 0 });
      const job = cluster.submit({ queue: queues[0]! });
      expect(cluster.preempt()).toEqual([]);
      cluster.slots.map = 1;
      expect(cluster.fill()).toEqual([job]);
    });
  });
}

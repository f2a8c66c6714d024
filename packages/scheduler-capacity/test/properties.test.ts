import fc from "fast-check";
import { expect, test } from "vitest";
import {
  clusterOf,
  endless,
  held,
  safetyProperties,
  seeded,
  settle,
  turnOver,
} from "../../scheduler-queues/test/properties.js";
import { capacityScheduler, type QueueOptions } from "../src/index.js";

interface Leaf {
  name: string;
  guarantee: number;
  ceiling: number;
}
interface Tree {
  options: QueueOptions;
  leaves: Leaf[];
}

/** A valid tree with these extra settings, and its leaves' bounds as fractions of its own. */
function trees(extras: fc.Arbitrary<QueueOptions>, depth: number): fc.Arbitrary<Tree> {
  const leaf = fc.constant({ options: {}, leaves: [{ name: "", guarantee: 1, ceiling: 1 }] });
  const child = fc.record({
    parts: fc.nat(10),
    headroom: fc.nat(150),
    extras,
    tree: depth > 1 ? fc.oneof(leaf, trees(extras, depth - 1)) : leaf,
  });
  return fc.array(child, { minLength: 1, maxLength: 3 }).map((children) => {
    const total = children.reduce((sum, { parts }) => sum + parts, 0) || 1;
    const queues: Record<string, QueueOptions> = {};
    const leaves = children.flatMap(({ parts, headroom, extras, tree }, index) => {
      const capacity = (100 * parts) / total;
      const maxCapacity = Math.min(100, capacity + headroom + 1);
      queues[`q${index}`] = { ...extras, ...tree.options, capacity, maxCapacity };
      return tree.leaves.map(({ name, guarantee, ceiling }) => ({
        name: name ? `q${index}.${name}` : `q${index}`,
        guarantee: (guarantee * capacity) / 100,
        ceiling: (ceiling * maxCapacity) / 100,
      }));
    });
    return { options: { queues }, leaves };
  });
}

test.each([
  ["as tasks end", turnOver],
  ["by preemption", settle],
])("every busy queue gets its guarantee %s, and none passes its ceiling", (_, converge) => {
  const property = fc.property(
    trees(fc.constant({}), 3),
    fc.integer({ min: 1, max: 120 }),
    ({ options, leaves }, slots) => {
      const cluster = clusterOf(capacityScheduler({ queues: options.queues!, preemption: true }), slots);
      const expectCeilings = () => {
        for (const [index, share] of held(cluster.jobs).entries()) {
          expect(share).toBeLessThanOrEqual(Math.max(1, leaves[index]!.ceiling * slots + 1e-6));
        }
      };
      for (const { name } of leaves) {
        endless(cluster, name);
        cluster.fill();
      }
      expectCeilings();
      converge(cluster);
      expectCeilings();
      for (const [index, share] of held(cluster.jobs).entries()) {
        expect(share).toBeGreaterThanOrEqual(Math.floor(leaves[index]!.guarantee * slots));
      }
    },
  );
  fc.assert(property, seeded);
});

const anyLimits = fc.record(
  {
    minUserLimitPercent: fc.nat(100),
    userLimitFactor: fc.constantFrom(0.01, 0.5, 1, 3),
    order: fc.constantFrom("fifo", "submission", "fair"),
    maxJobs: fc.nat(12),
    maxRunningJobs: fc.nat(6),
    maxRunningJobsPerUser: fc.nat(6),
    maxActiveTasks: fc.nat(200),
    maxActiveTasksPerUser: fc.nat(200),
    preemptible: fc.constantFrom(true, true, false),
  },
  { requiredKeys: [] },
);

safetyProperties(
  trees(anyLimits, 2).map(({ options, leaves }) => ({
    queues: leaves.map(({ name }) => name),
    create: () => capacityScheduler({ queues: options.queues!, preemption: true }),
  })),
);

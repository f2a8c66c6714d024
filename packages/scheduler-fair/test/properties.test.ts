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
import { fairScheduler, type PoolOptions } from "../src/index.js";

const slotCount = fc.integer({ min: 1, max: 100 });

/** Flat pools, each with an endless job. Each arrives to find that the earlier ones took all they could. */
function contended(pools: PoolOptions[], slots: number) {
  const cluster = clusterOf(fairScheduler({ pools: Object.fromEntries(pools.entries()) }), slots);
  for (const name of pools.keys()) {
    endless(cluster, String(name));
    cluster.fill();
  }
  return cluster;
}

test("shares converge to the weights as tasks end, to within one slot", () => {
  const weights = fc.array(fc.double({ min: 0.1, max: 10, noNaN: true }), { minLength: 2, maxLength: 6 });
  const property = fc.property(weights, slotCount, (weights, slots) => {
    const cluster = contended(
      weights.map((weight) => ({ weight })),
      slots,
    );
    turnOver(cluster);
    const shares = held(cluster.jobs);
    const richest = Math.max(...shares.map((share, pool) => (share - 1) / weights[pool]!));
    const poorest = Math.min(...shares.map((share, pool) => share / weights[pool]!));
    expect(richest).toBeLessThanOrEqual(poorest);
    expect(cluster.free("map")).toBe(0);
  });
  fc.assert(property, seeded);
});

test.each([
  ["as tasks end", turnOver],
  ["by preemption", settle],
])("minimums are met %s, maximums hold, and no slot idles needlessly", (_, converge) => {
  const pool = fc.record({
    weight: fc.nat(5),
    minMaps: fc.nat(10),
    maxMaps: fc.integer({ min: 1, max: 40 }),
    minShareTimeoutMs: fc.nat(5000),
  });
  const property = fc.property(fc.array(pool, { minLength: 1, maxLength: 6 }), fc.nat(40), (pools, spare) => {
    const slots = pools.reduce((sum, { minMaps }) => sum + minMaps, spare);
    const cluster = contended(pools, slots);
    converge(cluster);
    for (const [index, share] of held(cluster.jobs).entries()) {
      const { minMaps, maxMaps } = pools[index]!;
      expect(share).toBeGreaterThanOrEqual(Math.min(minMaps, maxMaps));
      expect(share).toBeLessThanOrEqual(maxMaps);
      if (cluster.free("map") > 0) expect(share).toBe(maxMaps);
    }
  });
  fc.assert(property, seeded);
});

const slots = fc.oneof(
  fc.nat(30),
  fc.nat(100).map((percent) => `${percent}%`),
);
const anySettings = fc.record(
  {
    weight: fc.constantFrom(0, 0.01, 1, 2.5, 1000),
    minMaps: slots,
    maxMaps: slots,
    maxReduces: slots,
    maxRunningJobs: fc.nat(4),
    mode: fc.constantFrom("fair", "fifo"),
    minShareTimeoutMs: fc.nat(5000),
    fairShareTimeoutMs: fc.nat(5000),
    fairShareThreshold: fc.constantFrom(0, 0.5, 1),
    preemptible: fc.constantFrom(true, true, false),
  },
  { requiredKeys: [] },
);

safetyProperties(
  fc
    .tuple(
      fc.array(anySettings, { minLength: 6, maxLength: 6 }),
      fc.integer({ min: 1, max: 6 }),
      fc.boolean(),
    )
    .map(([[a, b, c, d, e, f], maxRunningJobs, sizeBasedWeight]) => ({
      queues: ["a", "b.c", "b.d.e", "b.d.new", "f", ""],
      create: () =>
        fairScheduler({
          pools: { a: a!, b: { ...b, pools: { c: c!, d: { ...d, pools: { e: e! } } } }, f: f! },
          userDefaults: { maxRunningJobs },
          sizeBasedWeight,
        }),
    })),
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { planSample } from "../../src/client/inputs/sample-plan.js";
import { planSplits } from "../../src/client/inputs/split-plan.js";
import { evenBoundaries } from "../../src/order/sampling-job.js";

const weighted = (...weights: number[]) => weights.map((weight, key) => [key, weight] as const);

test("the keys beside a heavy one share the other parts evenly", () => {
  expect(evenBoundaries(weighted(100, 1, 1, 1, 1, 1, 1), 4)).toEqual([1, 3, 5]);
});

test("with fewer keys than parts, each has a part of its own", () => {
  expect(evenBoundaries(weighted(1, 1), 5)).toEqual([1]);
  expect(evenBoundaries([], 5)).toEqual([]);
});

test("no part exceeds an even share by more than twice the heaviest key", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 300, size: "max" });
  fc.assert(
    fc.property(weights, fc.integer({ min: 2, max: 12 }), (weights, parts) => {
      const starts = [0, ...(evenBoundaries(weighted(...weights), parts) as number[])];
      const sum = (some: number[]) => some.reduce((a, b) => a + b);
      const sizes = starts.map((start, i) => sum(weights.slice(start, starts[i + 1])));
      expect(starts.length).toBeLessThanOrEqual(parts);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(sum(weights) / parts + 2 * Math.max(...weights));
    }),
    { seed: 1 },
  );
});

test("a terabyte is sampled from end to end in under a hundredth of it, whatever its blocks", () => {
  const file = { location: "/in", name: "/in", size: 1e12, blocks: [] };
  const blocks = [0, 3e11].map((offset) => ({ offset, length: offset ? 7e11 : 3e11, replicas: [] }));
  const plan = planSample([file], 8, planSplits);
  const pieces = plan.splits.flatMap((split) => split.pieces);
  expect(pieces.reduce((sum, { start, end }) => sum + end - start, 0)).toBeLessThan(1e10);
  expect(new Set(pieces.map(({ start }) => Math.floor(start / 1e10))).size).toBe(100);
  expect(planSample([{ ...file, blocks }], 8, planSplits)).toEqual(plan);
});

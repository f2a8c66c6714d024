import fc from "fast-check";
import { expect, test } from "vitest";
import { evenSplitBytes, planSplits, workBytes } from "../../src/client/inputs/split-plan.js";

const MB = 1 << 20;
const file = (name: string, size: number, blocks = []) => ({ location: name, name, size, blocks });

test("splits cover every byte once, in input order", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100_000)), fc.integer({ min: 500, max: 200_000 }), (sizes, splitBytes) => {
      const files = sizes.map((size, i) => file(`f${i}`, size));
      const covered: [string, number][] = [];
      for (const { name, start, end } of planSplits(files, splitBytes).flatMap(({ pieces }) => pieces)) {
        if (start === 0) covered.push([name, 0]);
        expect(covered.at(-1)).toEqual([name, start]);
        covered.at(-1)![1] = end;
      }
      expect(covered).toEqual(files.filter(({ size }) => size > 0).map(({ name, size }) => [name, size]));
    }),
    { seed: 1 },
  );
});

test("small files are packed, and slots get equal shares", () => {
  const files = Array.from({ length: 20_000 }, (_, i) => file(`f${i}`, 1000));
  expect(planSplits(files, evenSplitBytes(workBytes(files), 4))).toHaveLength(4);
  const large = [file("a", 900 * MB), file("b", 100 * MB)];
  const sizes = planSplits(large, evenSplitBytes(workBytes(large), 3)).map(({ summary }) => summary.bytes);
  expect(sizes).toHaveLength(9);
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.25);
});

test("a gzip file is never cut", () => {
  expect(planSplits([file("a.gz", 10 * MB)], MB)).toMatchObject([{ pieces: [{ start: 0, end: 10 * MB }] }]);
});

test("splits end at block boundaries, and name their block's nodes", () => {
  const blocks = ["a", "b"].map((node, i) => ({
    offset: i * 100 * MB,
    length: 100 * MB,
    replicas: [{ node, rack: "/r" }],
  }));
  const splits = planSplits([file("f", 200 * MB, blocks)], 60 * MB);
  expect(splits.map(({ summary }) => [summary.bytes / MB, ...summary.nodes])).toEqual([
    [60, "a"],
    [40, "a"],
    [60, "b"],
    [40, "b"],
  ]);
});

test("too many splits are refused with the remedy", () => {
  expect(() => planSplits([file("f", 2 ** 40)], 1)).toThrow("Raise the split size");
});

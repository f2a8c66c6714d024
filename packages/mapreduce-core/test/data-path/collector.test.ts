import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { Collector, type CollectorOptions, SortMemory } from "../../src/collect/collector.js";
import { spill } from "../../src/collect/spill.js";
import type { Key } from "../../src/job/data.js";
import { keyOrderOf, type OrderFields } from "../../src/order/job-order.js";
import { ByteWriter } from "../../src/records/byte-writer.js";
import { Combiner } from "../../src/records/combiner.js";
import { comparesEqual, type KeyOrder } from "../../src/records/key-order.js";
import { encodeKey } from "../../src/records/key-parts.js";
import { Regrouped } from "../../src/records/regrouped.js";
import { withMerge } from "../../src/runs/run.js";
import { findPartition } from "../../src/runs/run-file.js";
import { anyKey, anyValue, compareKeys, groupPairs } from "./model.js";

type Pairs = readonly (readonly [Key, unknown])[];

function newCollector(folder: string, bufferBytes: number, options: Partial<CollectorOptions> = {}) {
  // As a reducer may leave it.
  const memory = new SortMemory(bufferBytes, 0.8);
  memory.main.words.fill(0x7f7f7f7f);
  return new Collector({
    folder,
    partitions: 1,
    factor: 3,
    compress: false,
    memory,
    // As late as a real thread could be, which shows any write to a buffer that is being spilled.
    spillInBackground: (order) => () => spill(order),
    ...options,
  });
}

function readPartition(path: string, partition: number, { comparer, sameGroup }: KeyOrder = {}) {
  const grouping = sameGroup ?? (comparer && comparesEqual(comparer));
  return withMerge([findPartition(path, partition)], (keys) => {
    const merge = grouping ? new Regrouped(keys, grouping) : keys;
    const groups: [Key, unknown[]][] = [];
    while (merge.nextKey()) {
      const values = [];
      while (merge.hasValue()) values.push(merge.takeValue());
      groups.push([merge.key(), values]);
    }
    return groups;
  });
}

async function collect(
  folder: string,
  pairs: Pairs,
  bufferBytes: number,
  options: Partial<CollectorOptions> = {},
) {
  const collector = newCollector(folder, bufferBytes, options);
  for (const [key, value] of pairs) collector.write(key, value);
  const { path } = await collector.finish(join(folder, "out"));
  const partitions = Array.from({ length: options.partitions ?? 1 }, (_, partition) =>
    readPartition(path, partition, options.keyOrder),
  );
  return { partitions: await Promise.all(partitions), spills: collector.spills };
}

function expectGroups(partitions: [Key, unknown[]][][], expected: [Key, unknown[]][]) {
  const byKey = ([a]: [Key, unknown], [b]: [Key, unknown]) => compareKeys(a, b);
  for (const groups of partitions)
    expect(groups.every((group, i) => i === 0 || byKey(groups[i - 1]!, group) < 0)).toBe(true);
  const all = partitions.flat().sort(byKey);
  expect(all.length).toBe(expected.length);
  expect(all.every((group, i) => byKey(group, expected[i]!) === 0)).toBe(true);
  expect(all.map(([, values]) => values)).toEqual(expected.map(([, values]) => values));
}

/** Thousands of pairs from a few dozen generated keys and values, which keeps generation quick. */
function manyPairs(value: fc.Arbitrary<unknown>): fc.Arbitrary<Pairs> {
  const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 80, size: "max" });
  return fc
    .tuple(some(anyKey), some(value), fc.nat(6000), fc.constantFrom(1, 1, 40))
    .map(([keys, values, count, spread]) =>
      Array.from({ length: count }, (_, i) => {
        const key = keys[((i * i) % 997) % keys.length]!;
        return [spread === 1 ? key : [key, i % spread], values[(i % 991) % values.length]] as const;
      }),
    );
}

const bufferBytes = fc.constantFrom(1 << 14, 1 << 16, 1 << 17, 1 << 18, 1 << 22);
const layout = fc.record({
  partitions: fc.integer({ min: 1, max: 5 }),
  factor: fc.integer({ min: 2, max: 6 }),
  compress: fc.boolean(),
});

test("keys come out in order with their values in input order, whatever the buffer", async () => {
  const folder = scratchFolder();
  await fc.assert(
    fc.asyncProperty(manyPairs(anyValue), bufferBytes, layout, async (pairs, bytes, options) => {
      expectGroups((await collect(folder, pairs, bytes, options)).partitions, groupPairs(pairs));
      expect(readdirSync(folder)).toEqual(["out"]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ["numbers, in place", fc.integer({ min: 0, max: 9 }), (a, b) => a + b],
  ["the last of mixed values", fc.oneof(fc.integer(), fc.string()), (_, b) => b],
  ["numbers that become text", fc.oneof(fc.nat(9), fc.constant("x")), (a, b) => `${a}${b}`],
])("an associative combine folds %s", async (_, value, combine) => {
  const folder = scratchFolder();
  await fc.assert(
    fc.asyncProperty(manyPairs(value), bufferBytes, layout, async (pairs, bytes, options) => {
      const { partitions } = await collect(folder, pairs, bytes, {
        ...options,
        combiner: new Combiner(combine),
      });
      expectGroups(
        partitions,
        groupPairs(pairs).map(([key, values]) => [key, [values.reduce(combine)]]),
      );
    }),
    { seed: 2, numRuns: 20 },
  );
});

const ordering: fc.Arbitrary<OrderFields> = fc.oneof(
  fc.record(
    {
      groupBy: fc.integer({ min: 1, max: 3 }),
      order: fc.array(fc.constantFrom("asc", "desc"), { maxLength: 3 }),
    },
    { requiredKeys: ["order"] },
  ) as fc.Arbitrary<OrderFields>,
  fc.constantFrom<OrderFields>(
    { compare: (a, b) => compareKeys(b, a) },
    { compare: (a, b) => compareKeys(b, a), groupBy: 1 },
    { compare: (a, b) => (Array.isArray(b) ? b.length : 9) - (Array.isArray(a) ? a.length : 9) },
  ),
);

/** Compares keys by value, since -0 and 1n come back as 0 and 1. */
function expectSameGroups(actual: [Key, unknown[]][], expected: [Key, unknown[]][]) {
  expect(actual.map(([, values]) => values)).toEqual(expected.map(([, values]) => values));
  expect(actual.every(([key], i) => compareKeys(key, expected[i]![0]) === 0)).toBe(true);
}

test("ranges of keys in any order follow one another, with whole groups and values in input order", async () => {
  const folder = scratchFolder();
  await fc.assert(
    fc.asyncProperty(
      manyPairs(fc.nat()),
      bufferBytes,
      layout,
      ordering,
      async (pairs, bytes, options, fields) => {
        const expected = groupPairs(pairs, fields);
        const step = Math.ceil(expected.length / options.partitions);
        const firstKeys = expected.filter((_, i) => i > 0 && i % step === 0).map(([key]) => key);
        const boundaries = firstKeys.map((key) => {
          const out = new ByteWriter();
          encodeKey(out, key, keyOrderOf(fields).descending);
          return out.written().toString("hex");
        });
        const { partitions } = await collect(folder, pairs, bytes, {
          ...options,
          keyOrder: keyOrderOf(fields, boundaries),
        });
        for (const [i, groups] of partitions.entries())
          expectSameGroups(groups, expected.slice(i * step, (i + 1) * step));
      },
    ),
    { seed: 3, numRuns: 50 },
  );
});

test("a hash keeps each group of a secondary sort in one partition", async () => {
  const folder = scratchFolder();
  const grouping = ordering.filter(({ groupBy }) => groupBy !== undefined);
  await fc.assert(
    fc.asyncProperty(manyPairs(fc.nat()), layout, grouping, async (pairs, options, fields) => {
      const { partitions } = await collect(folder, pairs, 1 << 17, {
        ...options,
        keyOrder: keyOrderOf(fields),
      });
      const inOrder = groupPairs(partitions.flat(), fields).map(([key, [values]]): [Key, unknown[]] => [
        key,
        values!,
      ]);
      expectSameGroups(inOrder, groupPairs(pairs, fields));
    }),
    { seed: 4, numRuns: 20 },
  );
});

test("a group stays together under a compare that looks only past its leading part", async () => {
  const pairs: Pairs = [
    [["b", 1], 1],
    [["a", 2], 2],
    [["b", 3], 3],
    [["a", 4], 4],
  ];
  const keyOrder = keyOrderOf({ groupBy: 1, compare: (a, b) => (b as number[])[1]! - (a as number[])[1]! });
  expect((await collect(scratchFolder(), pairs, 1 << 20, { keyOrder })).partitions).toEqual([
    [
      [
        ["a", 4],
        [4, 2],
      ],
      [
        ["b", 3],
        [3, 1],
      ],
    ],
  ]);
});

test("keys that repeat only after hashing has stopped are still grouped in input order", async () => {
  const pairs = Array.from(
    { length: 150_000 },
    (_, i) => [`key-${((i % 70_000) * 7919) % 70_001}`, i] as const,
  );
  const { partitions, spills } = await collect(scratchFolder(), pairs, 64 << 20, { partitions: 2 });
  expect(spills).toBe(0);
  expectGroups(partitions, groupPairs(pairs));
});

test("a pair larger than the buffer, and a key with many frames of values, keep their places", async () => {
  const long = "k".repeat(300_000);
  const pairs: Pairs = [
    ...Array.from({ length: 20_000 }, (_, i) => ["hot", `value ${i} `.repeat(3)] as const),
    ["hot", "v".repeat(3 << 20)],
    [`${long}b`, 1],
    [`${long}a`, 2],
    [`${long}b`, 3],
    ["hot", "last"],
  ];
  const { partitions, spills } = await collect(scratchFolder(), pairs, 1 << 20);
  expect(spills).toBeGreaterThan(2);
  expectGroups(partitions, groupPairs(pairs));
});

test("a refused pair leaves nothing behind", async () => {
  const folder = scratchFolder();
  const collector = newCollector(folder, 1 << 20);
  collector.write("a", 1);
  expect(() => collector.write("b", ["x".repeat(200_000), new Map()])).toThrow("Map");
  collector.write("c", 3);
  expect(await readPartition((await collector.finish(join(folder, "out"))).path, 0)).toEqual([
    ["a", [1]],
    ["c", [3]],
  ]);
});

test("a failed spill fails the task even if map swallows the error", async () => {
  const folder = scratchFolder();
  let failures = 1;
  const collector = newCollector(folder, 1 << 17, {
    spillInBackground: (order) => () => {
      if (failures-- > 0) throw new Error("the disk is full");
      return spill(order);
    },
  });
  for (let i = 0; i < 20_000; i++) {
    try {
      collector.write(`key ${i}`, i);
    } catch {}
  }
  await expect(collector.finish(join(folder, "out"))).rejects.toThrow("the disk is full");
});

test("a changed byte in a run is noticed", async () => {
  const folder = scratchFolder();
  await collect(folder, [["key", "value"]], 1 << 20);
  const path = join(folder, "out");
  writeFileSync(path, readFileSync(path, "latin1").replace("value", "vAlue"), "latin1");
  await expect(readPartition(path, 0)).rejects.toThrow(`${path} is damaged`);
});

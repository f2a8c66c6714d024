import fc from "fast-check";
import { expect, test } from "vitest";
import { compareResults } from "../../src/check/compare-results.js";
import { sampleSplits } from "../../src/check/sample-splits.js";

test.each([
  [0.1 + 0.2, 0.3],
  [0.9999999999999999, 1],
  [5.5e-17, 0],
  [1.2345678905001, 1.2345678904999],
  [
    { a: [0.1 + 0.2], b: 1 },
    { b: 1, a: [0.3] },
  ],
  [`total ${0.1 + 0.2} kg`, "total 0.3 kg"],
])("%j and %j are the same answer", (a, b) => {
  expect(
    compareResults(
      [
        ["k", a],
        [0.1 + 0.2, 1],
      ],
      [
        [0.3, 1],
        ["k", b],
      ],
    ),
  ).toEqual([]);
});

test.each([
  [0.3, 0.300001],
  [10_000_000_000_000, 10_000_000_000_001],
  [1, "1"],
  [
    [1, 2],
    [2, 1],
  ],
])("%j and %j differ", (a, b) => {
  expect(compareResults([["k", a]], [["k", b]])).toHaveLength(1);
});

test("a record that comes once more is a difference", () => {
  expect(
    compareResults(
      [["k", 1]],
      [
        ["k", 1],
        ["k", 1],
      ],
    ),
  ).toEqual([{ key: "'k'", expected: [], actual: ["1"] }]);
});

test("any number of maps reads the same sample, in the same order", () => {
  const lengths = fc.array(fc.nat(30), { minLength: 1, maxLength: 8 });
  const limits = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constant(Infinity));
  const property = fc.property(lengths, limits, fc.integer({ min: 2, max: 9 }), (files, recordsMax, maps) => {
    const pieces = files.map((size, i) => ({ location: `${i}`, name: `${i}`, size, start: 0, end: size }));
    const read = (maps: number, records: number) =>
      sampleSplits([{ pieces, summary: { bytes: 0, nodes: [], racks: [] } }], { recordsMax, records, maps })
        .flatMap((split) => split.pieces)
        .flatMap(({ name, size, records }) =>
          Array.from({ length: size }, (_, i) => `${name}:${i}`).slice(records!.from, records!.to),
        );
    const sample = read(1, 0);
    expect(sample.length).toBeLessThanOrEqual(recordsMax);
    expect(read(maps, sample.length)).toEqual(sample);
  });
  fc.assert(property, { seed: 1 });
});

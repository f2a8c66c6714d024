import { expect, test } from "vitest";
import { faultOf } from "../../src/chaos/faults.js";
import { Seeded } from "../../src/chaos/seeded.js";

const plan = (seed: number) => Array.from({ length: 12 }, (_, at) => faultOf(new Seeded(seed), at + 1));

test.each([0, 1, 2])("with seed %i, six runs hit every role, and twelve hit each in both ways", (seed) => {
  expect(
    new Set(
      plan(seed)
        .slice(0, 6)
        .map(({ role }) => role),
    ).size,
  ).toBe(6);
  expect(new Set(plan(seed).map(({ role, kind }) => `${role} ${kind}`)).size).toBe(12);
});

test("the seed decides the faults", () => {
  expect(plan(1)).toEqual(plan(1));
  expect(plan(1)).not.toEqual(plan(2));
});

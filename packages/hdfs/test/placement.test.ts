import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseSurplus, chooseTargets } from "../src/name-node/replication/placement.js";
import { noise } from "./cluster.js";

function seeded(seed: number) {
  const bytes = noise(1 << 16, seed);
  let draws = 0;
  return () => bytes.readUInt32BE((4 * draws++) % bytes.length) / 2 ** 32;
}

const nodesOn = (rackSizes: number[]) =>
  rackSizes.flatMap((size, rack) =>
    Array.from({ length: size }, (_, index) => ({ rack: `/${rack}`, index })),
  );
const racksOf = (nodes: { rack: string }[]) => nodes.map(({ rack }) => rack);

test("replicas go to distinct nodes, as many as there can be, on two racks if there are two", () => {
  const rackSizes = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(
    rackSizes,
    fc.integer({ min: 1, max: 12 }),
    fc.nat(255),
    (sizes, replication, seed) => {
      const candidates = nodesOn(sizes);
      const targets = chooseTargets({ candidates, racks: sizes.length, replication, random: seeded(seed) });
      expect([targets.length, new Set(targets).size]).toEqual(
        Array(2).fill(Math.min(replication, candidates.length)),
      );
      expect(new Set(racksOf(targets)).size).toBeGreaterThanOrEqual(Math.min(2, replication, sizes.length));
    },
  );
  fc.assert(property, { seed: 1 });
});

test("the first is the writer's, the next two share another rack, and no rack is crowded or left out", () => {
  const candidates = nodesOn([5, 5, 5, 5]);
  const request = { candidates, racks: 4, replication: 10, writer: candidates[0], random: seeded(1) };
  const seconds = new Set<object>();
  for (let round = 0; round < 200; round++) {
    const targets = chooseTargets(request);
    expect(targets[0]).toBe(request.writer);
    expect(targets[1]!.rack).not.toBe("/0");
    expect(targets[2]!.rack).toBe(targets[1]!.rack);
    for (const { rack } of targets)
      expect(racksOf(targets).filter((other) => other === rack).length).toBeLessThanOrEqual(4);
    seconds.add(targets[1]!);
  }
  expect(seconds.size).toBe(15);
});

test("a lost replica is made again on another rack if the rest share one", () => {
  const candidates = nodesOn([5, 1]);
  const request = {
    candidates,
    racks: 2,
    replication: 3,
    holders: candidates.slice(0, 2),
    random: seeded(1),
  };
  expect(racksOf(chooseTargets(request))).toEqual(["/1"]);
});

test("a surplus replica leaves the fullest node of a rack that has another", () => {
  const holders = [
    { rack: "/alone", freeBytes: 1 },
    { rack: "/shared", freeBytes: 3 },
    { rack: "/shared", freeBytes: 2 },
  ];
  expect(chooseSurplus(holders)).toBe(holders[2]);
});

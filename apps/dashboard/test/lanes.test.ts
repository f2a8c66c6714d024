import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut, ticks } from "../src/job/lanes.js";

const attempt = fc
  .record({
    node: fc.constantFrom("a", "b"),
    kind: fc.constantFrom("map", "reduce"),
    startedMs: fc.integer({ min: 1, max: 50 }),
    ms: fc.nat(20),
  })
  .map((drawn) => ({ ...drawn, finishedMs: drawn.ms && drawn.startedMs + drawn.ms }));

test("every attempt is drawn once, in a lane of its node, and covers no other", () => {
  const property = fc.property(fc.array(attempt, { minLength: 1, maxLength: 40 }), (attempts) => {
    const { nodes, lanes, spanMs } = layOut(attempts as never, 100);
    expect(lanes.flat()).toHaveLength(attempts.length);
    for (const lane of lanes)
      for (const [at, bar] of lane.entries()) {
        expect(nodes.findLast(({ firstLane }) => firstLane <= bar.lane)!.node).toBe(bar.attempt.node);
        expect(bar.toMs).toBeLessThanOrEqual(lane[at + 1]?.fromMs ?? spanMs);
      }
  });
  fc.assert(property, { seed: 1 });
});

test("the axis has a few round times", () => {
  expect(ticks(13_500, 8)).toEqual([0, 2000, 4000, 6000, 8000, 10_000, 12_000]);
  expect(ticks(1, 8)).toEqual([0]);
});

import { expect, test } from "vitest";
import { Story, split } from "../../mapreduce-core/test/job-tracker/story.js";
import { fairScheduler } from "../src/index.js";

test("under the real JobTracker, a starved pool preempts its share once, however slowly the victims die", () => {
  const story = new Story({}, fairScheduler({ poolDefaults: { fairShareTimeoutMs: 5000 } })).join(
    ["a1", "b1"],
    3,
  );
  const hog = story.submit(50, { user: "ann" });
  const late = story.submit(50, { user: "bob" });
  for (let round = 0; round < 3; round++) {
    story.pass(30_000);
    story.confirmKills();
  }
  expect(story.running("map", late)).toHaveLength(3);
  expect(story.counters(hog)).toMatchObject({ NUM_KILLED_MAPS: 3 });
  expect(story.warnings).toEqual([]);
});

test.each(["match", "delay", "greedy"] as const)(
  "with %s, a pool wins its minimum from a sibling, once, when their parent's maximum keeps it from free slots",
  (placement) => {
    const pools = { eng: { maxMaps: 4, pools: { late: { minMaps: 2, minShareTimeoutMs: 5000 } } } };
    const story = new Story({ placement, localityDelayMs: 600_000 }, fairScheduler({ pools }));
    story.join(["a1"], 1).join(["b1"], 20);
    // The late job would rather wait for its node, which is busy, and the hog can run anywhere.
    story.submit([split(["a1"])], { queue: "other" });
    story.pass(1000);
    const hog = story.submit(50, { queue: "eng.hog" });
    story.pass(1000);
    const late = story.submit(new Array(2).fill(split(["a1"], 1e10)), { queue: "eng.late" });
    for (let round = 0; round < 3; round++) {
      story.pass(10_000);
      story.confirmKills();
    }
    expect(story.running("map", late)).toHaveLength(2);
    expect(story.counters(hog)).toMatchObject({ NUM_KILLED_MAPS: 2 });
  },
);

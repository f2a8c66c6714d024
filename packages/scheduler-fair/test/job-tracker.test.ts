import { expect, test } from "vitest";
import { Story } from "../../mapreduce-core/test/job-tracker/story.js";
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

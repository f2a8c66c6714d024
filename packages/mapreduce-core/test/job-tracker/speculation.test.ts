import { expect, test } from "vitest";
import type { JobSpec } from "../../src/job-tracker/index.js";
import { Story, split } from "./story.js";

const ON = { speculativeMaps: true, speculativeReduces: true };
const records = (value: number) => [{ group: "g", name: "RECORDS", value }];

/** Of two maps, the one on a2 has taken 10 s, and the one on a1 runs on. */
function straggling(fields: Partial<JobSpec> = ON, splits = [split(), split()]) {
  const story = new Story().join(["a1", "a2"], 2);
  const job = story.submit(splits, fields);
  const [slow, quick] = story.running();
  story.pass(10_000);
  story.report(quick);
  return { story, job, slow: slow! };
}

test.for([
  [0.3, ["a1", "a2"]],
  [0.6, ["a1"]],
] as const)("an attempt at %f gets a backup only if a fresh one should end first", ([progress, nodes]) => {
  const { story, slow } = straggling();
  story.report(slow, { state: "running", progress });
  story.pass(2000);
  expect(story.running().map(({ node }) => node)).toEqual(nodes);
});

test("an attempt that stands still gets one backup, however near its end", () => {
  const { story, slow } = straggling();
  story.report(slow, { state: "running", progress: 1 });
  story.pass(120_000);
  expect(story.running()).toMatchObject([{ node: "a1" }, { node: "a2", index: slow.index }]);
});

test("a backup is listed as speculative, after a restart too", () => {
  const { story, job } = straggling();
  story.pass(120_000);
  const marks = () => story.state.attempts(job, 0, 10).map(({ speculative }) => speculative);
  expect(marks()).toEqual([false, false, true]);
  story.restart();
  expect(marks()).toEqual([false, false, true]);
});

test("a larger split is given longer", () => {
  const { story } = straggling(ON, [split([], 100), split([], 10)]);
  story.pass(120_000);
  expect(story.running()).toHaveLength(1);
});

test("there are none when switched off, or on a single node", () => {
  const { story } = straggling({ ...ON, speculativeMaps: false });
  const alone = new Story().join(["a1"], 4);
  const job = alone.submit(2, ON);
  alone.report(alone.running()[0]);
  for (const each of [story, alone]) each.pass(120_000);
  expect([story.running().length, alone.running().length]).toEqual([1, 1]);
  expect(alone.state.explain(job)).toMatch(/only for its own running tasks/);
});

test("the first to finish wins, and the other's success is void", () => {
  const { story, job, slow } = straggling();
  story.pass(30_000);
  const backup = story.running()[1]!;
  story.report(backup, { counters: records(5) });
  story.report(slow, { counters: records(5) });
  expect(story.counters(job)).toMatchObject({ TOTAL_LAUNCHED_MAPS: 3, NUM_KILLED_MAPS: 1, RECORDS: 5 });
  expect(story.settlements).toMatchObject([{ winners: [backup.attemptId, expect.anything()] }]);
});

test("a backup that fails does not fail the job while the first attempt runs", () => {
  const { story, job, slow } = straggling({ ...ON, maxAttempts: 1 });
  story.pass(30_000);
  story.fail(story.running()[1]);
  story.pass(30_000);
  expect(story.running()).toEqual([slow]);
  story.report(slow);
  expect(story.settle(job).status.state).toBe("SUCCEEDED");
});

test("backups are capped", () => {
  const story = new Story().join(["a1"], 31);
  story.submit(31, ON);
  story.report(story.running()[0]);
  story.join(["a2"], 30).pass(60_000);
  expect(story.running().filter(({ node }) => node === "a2")).toHaveLength(10);
});

test("reducers are not slow for waiting, but a lone one is on a node that lost a race", () => {
  const story = new Story().join(["a1"], 1, 1).join(["a2"], 1, 0);
  story.submit(2, { ...ON, reducers: 1, reduceSlowStart: 0 });
  story.report(story.running()[1]);
  story.join(["a3"], 0, 1).pass(60_000);
  expect(story.running("reduce")).toMatchObject([{ node: "a1" }]);
  story.report(story.running()[1]);
  story.pass(4000);
  expect(story.running("reduce")).toMatchObject([{ node: "a1" }, { node: "a3" }]);
});

import { describe, expect, test } from "vitest";
import { Story, split } from "./story.js";

const records = (value: number) => [{ group: "Test", name: "RECORDS", value }];

describe("a job's course", () => {
  test("reducers start after the slow start, and their winners are committed", () => {
    const story = new Story().join(["a1"], 4, 2);
    const job = story.submit(4, { reducers: 2, reduceSlowStart: 0.5 });
    story.report(story.running()[0]);
    expect(story.running("reduce")).toEqual([]);
    story.report(story.running()[0]);
    const reducers = story.running("reduce").map(({ attemptId }) => attemptId);
    expect(reducers).toHaveLength(2);
    story.finishAll("map");
    story.finishAll("reduce");
    expect(story.settlements).toMatchObject([{ winners: reducers }]);
    expect(story.state.status(job).state).toBe("RUNNING");
    expect(story.settle(job).status).toMatchObject({
      state: "SUCCEEDED",
      reduces: { finished: 2, progress: 1 },
    });
    expect(story.forgotten).toEqual(["a1"]);
  });

  test("maps are launched before reducers", () => {
    const story = new Story().join(["a1"]);
    story.submit(1, { reducers: 1, reduceSlowStart: 0 });
    expect(story.live.map(({ kind }) => kind)).toEqual(["map", "reduce"]);
  });

  test("without reducers the maps are committed, in input order", () => {
    const story = new Story().join(["a1"], 2);
    story.submit(2);
    const maps = story.running();
    for (const map of maps.toReversed()) story.report(map);
    expect(story.settlements).toMatchObject([{ winners: maps.map(({ attemptId }) => attemptId) }]);
  });

  test("without maps the reducers start at once, and with neither the job commits nothing", () => {
    const story = new Story().join(["a1"]);
    story.submit(0, { reducers: 1, reduceSlowStart: 1 });
    story.submit(0);
    expect(story.running("reduce")).toHaveLength(1);
    expect(story.settlements).toMatchObject([{ winners: [] }]);
  });

  test("a killed job's output is discarded only once every attempt has stopped or is lost", () => {
    const story = new Story().join(["a1", "a2"]);
    const job = story.submit(3);
    story.state.kill(job);
    story.crash("a2");
    story.advance();
    story.report(story.live[0], { state: "succeeded" });
    expect(story.settlements).toEqual([]);
    story.pass(12_000);
    expect(story.settlements).toMatchObject([{ winners: undefined }]);
    expect(story.settle(job).status).toMatchObject({ state: "KILLED", maps: { finished: 0 } });
  });

  test("a kill is too late once the commit has begun", () => {
    const story = new Story();
    const job = story.submit(0);
    story.state.kill(job);
    expect(story.settle(job).status.state).toBe("SUCCEEDED");
    expect(story.settlements).toHaveLength(1);
  });

  test("a job past the task limit is refused", () => {
    expect(() => new Story({ tasksPerJobMax: 5 }).submit(3, { reducers: 3 })).toThrow(/limit is 5 tasks/);
  });

  test("too many distinct counters fail the job", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(2);
    const counters = Array.from({ length: 121 }, (_, at) => ({ group: "g", name: `n${at}`, value: 1 }));
    story.report(story.running()[0], { counters });
    expect(story.settle(job).status.failure).toMatch(/may have 120 counters/);
  });
});

describe("failed attempts", () => {
  test("are retried on other nodes, until the limit fails the job", () => {
    const story = new Story().join(["a1", "a2", "a3"]);
    const job = story.submit([split(["a1"])]);
    const nodes = [1, 2, 3, 4].map((number) => {
      const [attempt] = story.running();
      story.fail(attempt, `Boom ${number}.`);
      return attempt!.node;
    });
    expect(new Set(nodes.slice(0, 3)).size).toBe(3);
    expect(story.counters(job)).toMatchObject({ NUM_FAILED_MAPS: 4, TOTAL_LAUNCHED_MAPS: 4 });
    expect(story.settle(job).status).toMatchObject({
      state: "FAILED",
      failure: "Map 0 failed after 4 attempts.\nBoom 4.",
    });
  });

  test("fail the job at once when the same record is to blame twice", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(1);
    for (const culprit of ["line 1", "line 2", "line 1"]) story.fail(story.running()[0], "Boom.", culprit);
    expect(story.settle(job).status.failure).toMatch(/^Map 0 failed after 3 attempts/);
  });

  test("do not include killed ones, and add nothing to the counters", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(1, { maxAttempts: 1 });
    story.report(story.running()[0], { state: "killed", counters: records(5) });
    story.report(story.running()[0], { counters: records(7) });
    expect(story.counters(job)).toMatchObject({ TOTAL_LAUNCHED_MAPS: 2, NUM_KILLED_MAPS: 1, RECORDS: 7 });
    expect(story.settle(job).status.state).toBe("SUCCEEDED");
  });
});

describe("lost map output", () => {
  /** The only map has run on a1, one reducer has finished and the other runs, both on b1. */
  function shuffling() {
    const story = new Story().join(["a1"], 1, 0);
    const job = story.submit(1, { reducers: 2 });
    const [map] = story.running();
    story.join(["b1"], 1, 2);
    story.report(map, { outputChecksum: 1, counters: records(10) });
    story.report(story.running("reduce")[0]);
    return { story, job, map: map! };
  }

  test("is made again, counted once, and replaces the first in the list of outputs", () => {
    const { story, job } = shuffling();
    story.crash("a1");
    story.pass(12_000);
    const [again] = story.running();
    story.report(again, { outputChecksum: 1, counters: records(11) });
    const output = { mapIndex: 0, attemptId: again!.attemptId, node: "b1", endpoint: "b1:1" };
    expect(story.state.mapOutputs(job, 0, 9)).toEqual([output, output]);
    expect(story.counters(job)).toMatchObject({ RECORDS: 11, TOTAL_LAUNCHED_REDUCES: 2 });
  });

  test("restarts every reducer if it comes out different", () => {
    const { story, job } = shuffling();
    story.join(["a1"], 1, 0);
    const [stale] = story.running("reduce");
    story.report(story.running()[0], { outputChecksum: 2 });
    story.report(stale, { state: "succeeded" });
    expect(story.state.status(job).reduces).toMatchObject({ finished: 0, running: 2 });
    story.finishAll("reduce");
    expect(story.settlements[0]!.winners).toEqual([
      expect.stringMatching(/0_1$/),
      expect.stringMatching(/1_1$/),
    ]);
  });

  test("is made again elsewhere, once, when a reducer cannot fetch it", () => {
    const { story, job, map } = shuffling();
    const complaint = { state: "running" as const, unreachableMaps: [map.attemptId, "nonsense"] };
    story.report(story.running("reduce")[0], complaint);
    story.pass(5000);
    story.report(story.running("reduce")[0], complaint);
    story.pass(5000);
    expect(story.running()).toMatchObject([{ node: "b1" }]);
    expect(story.counters(job)).toMatchObject({ NUM_KILLED_MAPS: 1, TOTAL_LAUNCHED_MAPS: 2 });
  });

  test("does not hold up a job whose reducers had fetched it", () => {
    const { story, job } = shuffling();
    story.join(["a1"], 1, 0);
    story.finishAll("reduce");
    expect(story.settlements).toEqual([]);
    story.confirmKills();
    expect(story.counters(job).RECORDS).toBe(10);
    expect(story.settle(job).status.state).toBe("SUCCEEDED");
  });

  test("is no concern of a job without reducers", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(2);
    story.report(story.running()[0]);
    story.join(["a1"]);
    expect(story.state.status(job).maps).toMatchObject({ finished: 1, running: 1 });
  });
});

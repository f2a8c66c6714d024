import { describe, expect, test } from "vitest";
import { PLACEMENTS } from "../../src/job-tracker/index.js";
import { type Running, Story, split } from "./story.js";

const nodesOf = (attempts: Running[]) => attempts.map(({ node }) => node).sort();
const on = (story: Story, node: string, kind: "map" | "reduce" = "map") =>
  story.running(kind).find((attempt) => attempt.node === node);

describe("tolerated failures", () => {
  test("let a job succeed without a map, and reducers are told not to wait for it", () => {
    const story = new Story().join(["a1"], 4);
    const job = story.submit(4, { reducers: 1, maxAttempts: 1, mapFailuresPercent: 25 });
    story.fail(story.running()[0]);
    story.finishAll();
    expect(story.state.mapOutputs(job, 0, 1)).toMatchObject([{ mapIndex: 0, attemptId: "" }]);
    story.finishAll("reduce");
    expect(story.settle(job).status).toMatchObject({ state: "SUCCEEDED", maps: { finished: 3, failed: 1 } });
  });

  test("end at the limit, and only the winners are committed below it", () => {
    const story = new Story().join(["a1"], 0, 8);
    const [within, beyond] = [1, 2].map((failures) => {
      const job = story.submit(0, { reducers: 4, maxAttempts: 1, reduceFailuresPercent: 49 });
      for (const attempt of story.running("reduce").slice(0, failures)) story.fail(attempt);
      story.finishAll("reduce");
      story.confirmKills();
      return story.settle(job).status;
    });
    expect([within!.state, story.settlements[0]!.winners!.length]).toEqual(["SUCCEEDED", 3]);
    expect(beyond!.failure).toMatch(/^Reducer 1 failed after 1 attempt, and the job tolerates no more than/);
  });

  test("restart the reducers that may have read the map, and take back its counters", () => {
    const story = new Story().join(["a1"], 1, 0);
    const job = story.submit(1, { reducers: 1, maxAttempts: 1, mapFailuresPercent: 100 });
    story.report(story.running()[0], { counters: [{ group: "g", name: "RECORDS", value: 5 }] });
    story.join(["b1"], 0, 1).join(["a1"], 1, 0);
    story.fail(story.running()[0]);
    expect(story.live).toMatchObject([{ kind: "reduce", doomed: true }]);
    expect(story.counters(job).RECORDS).toBe(0);
  });
});

describe.for(PLACEMENTS)("under %s", (placement) => {
  const settings = { placement, localityDelayMs: 0, congestionMs: 0 };

  test("an unhealthy node finishes what it runs, gets no more until it recovers, and is named", () => {
    const story = new Story(settings).join(["a1"]);
    const job = story.submit([split(["a1"]), split(["a1"])]);
    story.pass(1000);
    story.sessions.get("a1")!.unhealthy = "Its disk is full.";
    story.finishAll();
    story.pass(5000);
    expect([story.running(), story.state.status(job).maps!.finished]).toEqual([[], 1]);
    expect(story.state.trackers()).toMatchObject([{ unhealthy: "Its disk is full." }]);
    expect(story.state.explain(job)).toMatch(/take tasks again.\na1 is unhealthy: Its disk is full.$/);
    story.sessions.get("a1")!.unhealthy = "";
    story.pass(2000);
    expect(nodesOf(story.running())).toEqual(["a1"]);
  });

  test("a job avoids a node that it keeps failing on, until that restarts", () => {
    const story = new Story(settings).join(["a1", "a2"]);
    const job = story.submit(new Array(9).fill(split(["a1"], 1)), { trackerFailuresMax: 2 });
    for (const _ of [1, 2]) {
      story.pass(1000);
      story.fail(on(story, "a1"));
    }
    for (const _ of [1, 2, 3, 4]) {
      story.pass(1000);
      expect(nodesOf(story.running())).toEqual(["a2"]);
      story.finishAll();
    }
    expect(story.state.explain(job)).toContain("a1 is blacklisted for this job");
    story.join(["a1"]).pass(1000);
    expect(nodesOf(story.running())).toEqual(["a1", "a2"]);
  });
});

describe("blacklists", () => {
  test("are ignored when a job fails on most nodes", () => {
    const story = new Story().join(["a1", "a2"]);
    story.submit(9, { trackerFailuresMax: 1 });
    for (const node of ["a1", "a2"]) story.fail(on(story, node));
    expect(nodesOf(story.running())).toEqual(["a1", "a2"]);
  });

  test("blame a node for a record only once another has got past it", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(1, { reducers: 1, trackerFailuresMax: 1 });
    story.join(["a2"]).fail(on(story, "a1"), "Boom.", "line 1");
    expect(story.state.explain(job)).not.toContain("blacklisted");
    story.finishAll();
    expect(story.state.explain(job)).toContain("a1 is blacklisted");
  });

  test("leave out the crashes by which a job finds its bad records", () => {
    const story = new Story().join(["a1", "a2"]);
    const job = story.submit(2, { trackerFailuresMax: 1, maxBadRecords: 1 });
    const failure = { message: "It exited.", culprit: "", crash: { cause: "exit", call: undefined } };
    story.report(on(story, "a1"), { state: "failed", failure });
    expect(story.state.explain(job)).not.toContain("blacklisted");
  });

  function withBlacklistedNode() {
    const story = new Story({ trackerFaultsMax: 2, faultWindowMs: 60_000 }).join(["a1", "a2"]);
    for (const _ of [1, 2]) {
      story.submit(2, { trackerFailuresMax: 1 });
      story.fail(on(story, "a1"));
      while (story.running().length > 0) story.finishAll();
    }
    story.pass(1000);
    story.submit(2);
    return story;
  }

  test.for<[string, (story: Story) => unknown]>([
    ["it restarts", (story) => story.join(["a1"])],
    ["its faults grow old", (story) => story.pass(60_000)],
    ["it is the last", (story) => [story.crash("a2"), story.pass(15_000)]],
  ])("keep every job off a node that several had to avoid, until %s", ([, relief]) => {
    const story = withBlacklistedNode();
    expect(nodesOf(story.running())).toEqual(["a2"]);
    expect(story.state.trackers()[0]!.blacklisted).toMatch(/^2 jobs failed there/);
    relief(story);
    expect(nodesOf(story.running())).toContain("a1");
  });

  test("outlive the JobTracker", () => {
    const story = withBlacklistedNode();
    story.restart();
    story.rejoin();
    expect(nodesOf(story.running())).toEqual(["a2"]);
  });
});

describe("a fetch that keeps failing", () => {
  /** A map has finished on each of m1 and m2, and a reducer runs on each of r1 and r2. */
  function shuffling() {
    const story = new Story().join(["m1", "m2"], 1, 0).join(["r1", "r2"], 0, 1);
    const job = story.submit(2, { reducers: 2, maxAttempts: 2 });
    story.finishAll();
    function complain(nodes: string[], about: string[], forMs = 5000) {
      const outputs = story.state.mapOutputs(job, 0, 9).filter(({ node }) => about.includes(node));
      const unreachableMaps = outputs.map(({ attemptId }) => attemptId);
      for (const node of nodes)
        story.report(on(story, node, "reduce"), { state: "running", unreachableMaps });
      story.pass(forMs);
    }
    const losses = () =>
      Object.fromEntries(Object.entries(story.counters(job)).filter(([name]) => name.startsWith("NUM_")));
    return { story, job, complain, losses };
  }

  test("is nobody's fault if it soon works again", () => {
    const { complain, losses } = shuffling();
    complain(["r1", "r2"], ["m1"], 2000);
    complain(["r1", "r2"], []);
    expect(losses()).toEqual({});
  });

  test("is nobody's fault if the map's node was only paused", () => {
    const { story, complain, losses } = shuffling();
    const session = story.sessions.get("m1")!;
    story.crash("m1");
    for (let second = 0; second < 7; second++) complain(["r1", "r2"], ["m1"], 1000);
    story.sessions.set("m1", session);
    complain(["r1", "r2"], ["m1"], 2000);
    expect(losses()).toEqual({});
  });

  test("fails the map if several nodes agree", () => {
    const { story, complain, losses } = shuffling();
    complain(["r1", "r2"], ["m1"]);
    expect([losses(), nodesOf(story.running())]).toEqual([{ NUM_FAILED_MAPS: 1 }, ["m2"]]);
  });

  test("costs the map no attempt if its node has died", () => {
    const { story, complain, losses } = shuffling();
    story.crash("m1");
    complain(["r1", "r2"], ["m1"], 15_000);
    expect(losses()).toEqual({ NUM_KILLED_MAPS: 1 });
  });

  test("fails a reducer that alone can reach no node, and no map", () => {
    const { story, complain, losses } = shuffling();
    complain(["r1"], ["m1", "m2"]);
    story.confirmKills();
    story.finishAll("reduce");
    expect([losses(), nodesOf(story.running("reduce"))]).toEqual([{ NUM_FAILED_REDUCES: 1 }, ["r2"]]);
  });

  test("moves the map once on one reducer's word, and then fails that reducer", () => {
    const { story, job, complain, losses } = shuffling();
    complain(["r1"], ["m1"]);
    expect(nodesOf(story.running())).toEqual(["m2"]);
    story.finishAll();
    complain(["r1"], ["m2"]);
    expect(losses()).toEqual({ NUM_KILLED_MAPS: 1, NUM_FAILED_REDUCES: 1 });
    expect(story.state.status(job).maps!.finished).toBe(2);
  });

  test("fails the map and not the reducer if the output is damaged, and the reducer waits for a new one", () => {
    const { story, job, losses } = shuffling();
    const damagedMap = story.state.mapOutputs(job, 0, 1)[0]!.attemptId;
    const failure = { message: "Bad checksum.", culprit: "", damagedMap };
    story.report(on(story, "r1", "reduce"), { state: "failed", failure });
    expect([losses(), story.running("reduce").length]).toEqual([
      { NUM_FAILED_MAPS: 1, NUM_KILLED_REDUCES: 1 },
      1,
    ]);
    story.finishAll();
    expect(story.running("reduce")).toHaveLength(2);
  });
});

import { describe, expect, test } from "vitest";
import { attemptReport, EPOCH, Story } from "./story.js";

const nodes = (story: Story) => story.state.trackers().map(({ node }) => node);

describe("heartbeats", () => {
  test("get the same orders until they acknowledge them", () => {
    const story = new Story().join(["a1"], 2);
    story.submit(2);
    const session = story.sessions.get("a1")!;
    story.state.heartbeat({ ...session, sequence: 5, ordersDone: 0 }, 0);
    expect(story.state.orders("a1").map(({ number }) => number)).toEqual([1, 2]);
    story.state.heartbeat({ ...session, sequence: 6, ordersDone: 1 }, 0);
    expect(story.state.orders("a1").map(({ number }) => number)).toEqual([2]);
  });

  test("that were overtaken are ignored, and a repeated report counts once", () => {
    const story = new Story().join(["a1"], 2);
    const job = story.submit(2);
    const beat = { ...story.sessions.get("a1")!, attempts: [attemptReport(story.live[0]!.attemptId)] };
    const verdicts = [5, 4, 5, 6].map((sequence) => story.state.heartbeat({ ...beat, sequence }, 0));
    expect(verdicts).toEqual(["accepted", "overtaken", "overtaken", "accepted"]);
    expect(story.state.status(job).maps?.finished).toBe(1);
  });

  test("of an earlier session, or one under another JobTracker, are told to reset", () => {
    const story = new Story().join(["a1"]);
    const earlier = story.sessions.get("a1")!;
    story.join(["a1"]);
    expect(story.state.heartbeat({ ...earlier, sequence: 9 }, 0)).toBe("reset");
    expect(story.state.heartbeat({ ...earlier, sequence: 1, epoch: 0 }, 0)).toBe("reset");
    expect(story.state.heartbeat({ ...earlier, session: "other", epoch: EPOCH - 1 }, 0)).toBe("reset");
    expect(story.state.slots).toEqual({ map: 1, reduce: 1 });
  });
});

describe("expiry", () => {
  test("takes a silent tracker's slots and runs its attempts elsewhere", () => {
    const story = new Story().join(["a1"]);
    const job = story.submit(1, { maxAttempts: 1 });
    story.join(["a2"]).crash("a1");
    story.pass(9000);
    expect(nodes(story)).toEqual(["a1", "a2"]);
    story.pass(3000);
    expect(story.state.slots).toEqual({ map: 1, reduce: 1 });
    expect(story.running("map", job)).toMatchObject([{ node: "a2" }]);
    expect(story.warnings).toEqual(["The tracker on a1 fell silent."]);
  });

  test("spares everyone after the JobTracker was paused", () => {
    const story = new Story().join(["a1", "a2"]);
    story.nowMs += 3_600_000;
    story.advance();
    story.pass(5000);
    expect(story.warnings).toEqual([]);
  });

  test("spares everyone in an outage, and those that are slower to reconnect", () => {
    const story = new Story().join(["a1", "a2"]);
    story.pass(60_000, { networkDown: true });
    story.crash("a2");
    story.pass(9000);
    expect(nodes(story)).toEqual(["a1", "a2"]);
    story.pass(3000);
    expect(nodes(story)).toEqual(["a1"]);
  });

  test("comes in the end when nobody is heard", () => {
    const story = new Story().join(["a1"]);
    story.pass(125_000, { networkDown: true });
    expect(nodes(story)).toEqual([]);
  });
});

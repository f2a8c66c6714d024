import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLACEMENTS } from "../../src/job-tracker/index.js";
import { orderBy } from "../../src/scheduler/index.js";
import { Story, split } from "./story.js";

const nodesOf = (story: Story, jobId?: string) => story.running("map", jobId).map(({ node }) => node);

describe.for(PLACEMENTS)("%s", (placement) => {
  test("prefers the node, then the rack, then anywhere, and counts each", () => {
    const story = new Story({ placement }).join(["a1"]);
    const job = story.submit([split(["b1"]), split(["a2"]), split(["a1"])]);
    const order = [1, 2, 3].map(() => {
      story.pass(2000);
      const [map] = story.running();
      story.report(map);
      return map!.index;
    });
    expect(order[0]).toBe(2);
    expect(story.counters(job)).toMatchObject({
      DATA_LOCAL_MAPS: 1,
      RACK_LOCAL_MAPS: 1,
      OTHER_LOCAL_MAPS: 1,
    });
  });

  test("spreads a light load", () => {
    const story = new Story({ placement }).join(["a1", "a2", "a3"], 4, 4);
    story.submit(3, { reducers: 3, reduceSlowStart: 0 });
    story.pass(1000);
    expect(new Set(nodesOf(story)).size).toBe(3);
    expect(new Set(story.running("reduce").map(({ node }) => node)).size).toBe(3);
  });

  test("keeps a retry off the node where it failed", () => {
    const story = new Story({ placement }).join(["a1"]);
    story.submit([split(["a1"])]);
    story.pass(1000);
    story.join(["b1"]).fail(story.running()[0]);
    story.pass(1000);
    expect(nodesOf(story)).toEqual(["b1"]);
  });

  test("leaves no slot idle while a task waits past its locality wait", () => {
    const nodes = ["a1", "a2", "a3", "b1", "b2", "c1"];
    const block = fc.tuple(fc.subarray([...nodes, "gone"], { maxLength: 3 }), fc.nat(125e6));
    const step = fc.oneof(fc.array(block, { minLength: 1, maxLength: 12 }), fc.nat());
    // match: an off-rack read and the full congestion charge. The others: a heartbeat for each slot, after two delays.
    const waitMs = 20_001;
    const property = fc.property(fc.array(step, { maxLength: 12 }), fc.boolean(), (steps, instant) => {
      const settings = { placement, offerIntervalMs: instant ? 0 : undefined, localityDelayMs: 100 };
      const story = new Story(
        settings,
        orderBy((a, b) => a.map.running - b.map.running),
      ).join(nodes, 2);
      let unfinished = 0;
      for (const step of steps) {
        if (Array.isArray(step)) {
          story.submit(step.map(([holders, bytes]) => split(holders, bytes)));
          unfinished += step.length;
        } else if (story.live.length > 0) {
          story.report(story.live[step % story.live.length]);
          unfinished--;
        }
        story.pass(waitMs);
        expect(story.live).toHaveLength(Math.min(unfinished, 2 * nodes.length));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("greedy", () => {
  test("waits for a periodic heartbeat, and gives it one off-rack map and one reducer", () => {
    const story = new Story({ placement: "greedy" }).join(["a1"], 4, 4);
    story.pass(10);
    story.submit(new Array(4).fill(split(["b1"])), { reducers: 4, reduceSlowStart: 0 });
    story.pass(289);
    expect(story.live).toEqual([]);
    story.pass(1);
    expect(story.live.map(({ kind }) => kind)).toEqual(["map", "reduce"]);
  });
});

describe("delay", () => {
  test.for([
    [undefined, ["a2"], 1200],
    [undefined, ["b1"], 2100],
    [0, ["a2"], 1000],
    [0, ["b1"], 2000],
  ] as const)(
    "with offers every %s ms, data on %s is read remotely after %s ms",
    ([offerIntervalMs, holders, ms]) => {
      const story = new Story({ placement: "delay", localityDelayMs: 1000, offerIntervalMs }).join(["a1"]);
      story.pass(300);
      story.submit([split([...holders])]);
      story.pass(ms - 1);
      expect(story.live).toEqual([]);
      story.pass(301);
      expect(nodesOf(story)).toEqual(["a1"]);
    },
  );

  test("gives the slot to the next job meanwhile", () => {
    const story = new Story({ placement: "delay" }).join(["a1"]);
    story.submit([split(["b1"])]);
    const second = story.submit([split(["a1"])]);
    story.pass(300);
    expect(nodesOf(story, second)).toEqual(["a1"]);
  });
});

describe("match", () => {
  test("runs as many maps node-local as any arrangement could", () => {
    const nodes = ["a1", "a2", "a3", "b1", "b2", "b3"];
    const mostLocal = ([holders, ...rest]: string[][], free: string[]): number => {
      if (!holders) return 0;
      const placed = free.filter((node) => holders.includes(node));
      return Math.max(
        mostLocal(rest, free),
        ...placed.map(
          (node) =>
            1 +
            mostLocal(
              rest,
              free.filter((other) => other !== node),
            ),
        ),
      );
    };
    const blocks = fc.array(fc.shuffledSubarray(nodes, { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: 8,
    });
    const property = fc.property(blocks, (blocks) => {
      const story = new Story().join(nodes);
      const job = story.submit(blocks.map((holders) => split(holders)));
      expect(story.counters(job).DATA_LOCAL_MAPS).toBe(mostLocal(blocks, nodes));
      expect(new Set(nodesOf(story)).size).toBe(story.live.length);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  /** Every map is on a1, whose slot the second has just taken. An off-rack read costs 10.24 s. */
  function contending(mapMs: number) {
    const story = new Story().join(["a1"]);
    story.submit(new Array(3).fill(split(["a1"])));
    story.pass(mapMs);
    story.finishAll();
    return story.join(["b1"]);
  }

  test("waits for a local slot that should come sooner than a remote read", () => {
    const story = contending(5000);
    story.pass(5000);
    story.finishAll();
    expect(story.running()).toMatchObject([{ node: "a1", index: 2 }]);
  });

  test("reads remotely at once when the local slot is further off", () => {
    expect(nodesOf(contending(60_000))).toEqual(["a1", "b1"]);
  });

  test("gives up a wait that has lasted as long as the read would", () => {
    const story = contending(5000);
    story.pass(10_239);
    expect(nodesOf(story)).toEqual(["a1"]);
    story.pass(1);
    expect(nodesOf(story)).toEqual(["a1", "b1"]);
  });

  test("never waits for a node that has no tracker", () => {
    const story = new Story().join(["a1"]);
    story.submit([split(["b1"])]);
    expect(nodesOf(story)).toEqual(["a1"]);
  });

  test("lets a tiny map wait only if other jobs keep the cluster busy", () => {
    const tiny = split(["a1"], 1000);
    const alone = new Story().join(["a1", "b1"]);
    alone.submit([tiny, tiny]);
    alone.pass(1);
    expect(nodesOf(alone)).toEqual(["a1", "b1"]);

    const shared = new Story().join(["a1", "b1"]);
    shared.submit([tiny]);
    shared.submit([tiny]);
    shared.pass(4000);
    expect(nodesOf(shared)).toEqual(["a1"]);
  });
});

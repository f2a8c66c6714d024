import fc from "fast-check";
import { expect, test } from "vitest";
import { PLACEMENTS } from "../../src/job-tracker/index.js";
import { Story, split } from "./story.js";

const NODES = ["a1", "a2", "b1"];

const pick = <Item>(items: readonly Item[], at: number) => items[at % items.length];

/** All that a restart must keep. */
function durableView(story: Story) {
  const { state } = story;
  return state.jobIds().map((jobId) => {
    const { maps, reduces, priority } = state.status(jobId);
    return {
      priority,
      counts: [maps!, reduces!].map(({ running, finished, failed }) => [running, finished, failed]),
      counters: story.counters(jobId),
      outputs: state.mapOutputs(jobId, 0, Infinity),
      attempts: state.attempts(jobId, 0, Infinity).map(({ progress: _, ...attempt }) => attempt),
    };
  });
}

/** Each takes any number, and does nothing if there is nothing to do it to. */
const MISHAPS: ((story: Story, at: number) => unknown)[] = [
  (story, at) =>
    story.submit(new Array(at % 7).fill(split([pick(NODES, at)!])), {
      reducers: at % 4,
      maxAttempts: 1 + (at % 3),
      mapFailuresPercent: 50,
      trackerFailuresMax: 2,
      speculativeMaps: true,
      speculativeReduces: true,
    }),
  (story, at) => story.live.length > 0 && story.report(pick(story.live, at), { outputChecksum: at % 2 }),
  (story, at) => story.live.length > 0 && story.fail(pick(story.live, at)),
  (story, at) => {
    const [reducer] = story.running("reduce");
    if (!reducer) return;
    const unreachableMaps = story.state.mapOutputs(reducer.job!.jobId, at % 3, 3).map((map) => map.attemptId);
    story.report(reducer, { state: "running", idle: true, unreachableMaps });
  },
  (story, at) => story.crash(pick(NODES, at)!),
  (story, at) => story.join([pick(NODES, at)!], 2),
  (story, at) =>
    at % 4 === 0 && story.state.jobIds().length > 0 && story.state.kill(pick(story.state.jobIds(), at)!),
  (story, at) => story.pass(at * 100),
  (story, at) => {
    const fields = at % 3 === 0 ? { state: "failed" as const } : { outputChecksum: at % 2 };
    if (story.live.length > 0) story.crashOn(pick(story.live, at)!, fields, at % 5);
  },
  (story) => {
    const before = durableView(story);
    story.restart();
    expect(durableView(story)).toEqual(before);
    story.rejoin();
  },
];

test.for(PLACEMENTS)(
  "under %s, whatever goes wrong, each job settles once and every slot comes back",
  (placement) => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...MISHAPS), fc.nat(150)), {
      minLength: 40,
      maxLength: 80,
    });
    const property = fc.property(steps, (steps) => {
      const story = new Story({ placement, trackerFaultsMax: Infinity }).join(NODES, 2);
      for (const [mishap, at] of steps) mishap(story, at);

      story.join(
        NODES.filter((node) => !story.sessions.has(node)),
        2,
      );
      for (let wave = 0; wave < 200 && story.settlements.length < story.state.jobIds().length; wave++) {
        story.pass(1000);
        for (const attempt of story.live) story.report(attempt);
      }
      expect(story.settlements.map(({ spec }) => spec.jobId).sort()).toEqual(story.state.jobIds());
      expect(story.live).toEqual([]);

      story.submit(9, { reducers: 9, reduceSlowStart: 0 });
      story.pass(1000);
      expect([story.running("map").length, story.running("reduce").length]).toEqual([6, 3]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

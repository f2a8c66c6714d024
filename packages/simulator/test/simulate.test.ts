import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { fairScheduler } from "@tusker/scheduler-fair";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import { describe, expect, test } from "vitest";
import {
  COMPARABLE_PLACEMENTS,
  dealJobs,
  describeRun,
  generateTrace,
  simulate,
  summarise,
  type TraceJob,
  traceOfHistory,
} from "../src/index.js";

const BLOCK = 100e6;
const exact = { nodes: 1, mapSlots: 1, blockSize: BLOCK, jitter: 0, stragglers: 0 };

function job(inputBytes: number, shuffleBytes = 0, fields: Partial<TraceJob> = {}): TraceJob {
  return { name: "job", submitMs: 0, work: { inputBytes, shuffleBytes, outputBytes: 0 }, ...fields };
}

describe("the model", () => {
  test("gives each task its stated time", () => {
    const { jobs } = simulate([job(2 * BLOCK, BLOCK)], { scheduler: fifoScheduler(), model: exact });
    // A map: 1 s to start, 1 s to read, 4 s to compute, 0.5 s to write. The reducer fetches for 8 s, then takes 6 s.
    expect(jobs[0]!.attempts.map(({ kind, startedMs, finishedMs }) => [kind, startedMs, finishedMs])).toEqual(
      [
        ["map", 0, 6500],
        ["map", 6500, 13_000],
        ["reduce", 6500, 20_500],
      ],
    );
    expect(summarise(jobs, 1)).toMatchObject({
      maps: 2,
      nodeLocal: 2,
      meanResponseS: 20.5,
      smallJobWaitS: 6.5,
    });
  });

  test("charges a remote map for its distance", () => {
    const model = { ...exact, nodes: 20, racks: 4, replication: 1 };
    const trace = Array.from({ length: 100 }, (_, at) => job(BLOCK, 0, { submitMs: at * 20_123 }));
    const { jobs } = simulate(trace, {
      scheduler: fifoScheduler(),
      model,
      placement: { placement: "greedy" },
    });
    const times = jobs.map(({ attempts: [map] }) => `${map!.locality} ${map!.finishedMs - map!.startedMs}`);
    expect(new Set(times)).toEqual(new Set(["nodeLocal 6000", "rackLocal 7000", "offRack 13000"]));
  });

  test("replays a history in the time that it took", () => {
    const options = () => ({ scheduler: fifoScheduler(), model: { nodes: 1 } });
    const trace = dealJobs([job(9e8), job(3e8, 1e6, { submitMs: 500 })], 2, ["x", "y"]);
    const { jobs } = simulate(trace, options());
    const replayed = simulate(traceOfHistory(jobs), { ...options(), seed: 2 });
    expect(replayed.jobs.map(({ status }) => [status.user, status.queue, status.finishedMs])).toEqual(
      jobs.map(({ status }) => [status.user, status.queue, status.finishedMs]),
    );
  });
});

describe("on a generated workload under Fair", () => {
  const model = { nodes: 60, racks: 3 };
  const trace = dealJobs(generateTrace({ jobs: 200, mapsMax: 500, load: 0.4 }, model), 10);
  const run = (name: keyof typeof COMPARABLE_PLACEMENTS, seed = 1) =>
    simulate(trace, { scheduler: fairScheduler(), placement: COMPARABLE_PLACEMENTS[name], model, seed });
  const summary = (name: keyof typeof COMPARABLE_PLACEMENTS) => summarise(run(name).jobs, 240);

  test("small jobs have poor locality with greedy, and delay repairs it", () => {
    expect(summary("greedy").smallJobLocal).toBeLessThan(0.3);
    expect(summary("delay").smallJobLocal).toBeGreaterThan(0.95);
    expect(summary("delay-instant").smallJobLocal).toBeGreaterThan(0.8);
  });

  test("match is as local, and small jobs wait less", () => {
    const [match, delay] = [summary("match"), summary("delay")];
    expect(match.nodeLocal / match.maps).toBeGreaterThan(0.99);
    expect(match.smallJobLocal).toBeGreaterThan(0.99);
    expect(match.smallJobWaitS).toBeLessThan(delay.smallJobWaitS!);
    expect(match.meanResponseS).toBeLessThan(delay.meanResponseS!);
  });

  test("the seed decides everything", () => {
    expect(JSON.stringify(run("match"))).toBe(JSON.stringify(run("match")));
    expect(summarise(run("match", 2).jobs, 240)).not.toEqual(summary("match"));
  });

  test("the queues' shares add up to the utilisation", () => {
    const { row, profile } = describeRun({ scheduler: "fair", placement: "match" }, run("match"), model);
    const periods = profile.utilisation.length / 2;
    const meanShare = profile.queueShares.reduce((sum, { share }) => sum + share, 0) / periods;
    expect(meanShare).toBeCloseTo(row.mapUtilisation!, 5);
  });
});

describe("a scheduler", () => {
  test("that preempts has its cost counted", () => {
    const scheduler = fairScheduler({
      preemption: true,
      pools: { vip: { minMaps: 1, minShareTimeoutMs: 1000 } },
    });
    const trace = [job(BLOCK), job(BLOCK, 0, { submitMs: 100, queue: "vip" })];
    const summary = summarise(simulate(trace, { scheduler, model: exact }).jobs, 1);
    expect(summary).toMatchObject({ jobs: 2, maps: 2, preempted: 1 });
    expect(summary.makespanS).toBe(12 + summary.preemptedS);
  });

  test("that refuses every job leaves no figures", () => {
    const simulation = simulate([job(1)], { scheduler: { rank: () => [], refuse: () => "Closed." } });
    expect(simulation.refusals).toEqual(["job: Closed."]);
    expect(summarise(simulation.jobs, 1)).toMatchObject({ jobs: 0, meanResponseS: null, makespanS: null });
  });

  test.for<[string, Scheduler, RegExp]>([
    ["starves a job", { rank: () => [] }, /never lets job finish.*holding back/],
    ["throws", { rank: () => expect.fail("Oops.") }, /Oops/],
  ])("that %s stops the run", ([, scheduler, message]) => {
    expect(() => simulate([job(1)], { scheduler })).toThrow(message);
  });
});

test("a job past the task limit is refused before it is planned", () => {
  expect(() => simulate([job(1e15)], { scheduler: fifoScheduler() })).toThrow(/limit is 200000/);
});

import { PLACEMENTS } from "@tusker/mapreduce-core/job-tracker";
import { capacityScheduler } from "@tusker/scheduler-capacity";
import { fairScheduler } from "@tusker/scheduler-fair";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import { type ClusterModel, simulate } from "@tusker/simulator";
import { describe, expect, test } from "vitest";

const SCHEDULERS = { fifo: fifoScheduler, fair: fairScheduler, capacity: capacityScheduler };
const GB = 2 ** 30;
/** 96 maps, which is three for each slot, and 8 reducers. */
const JOB = {
  name: "job",
  submitMs: 0,
  work: { inputBytes: 12 * GB, shuffleBytes: 4 * GB, outputBytes: 4 * GB },
};
const SEEDS = [1, 2, 3];

const contenders = Object.entries(SCHEDULERS).flatMap(([name, create]) =>
  PLACEMENTS.map((placement) => ({ name, create, placement })),
);

describe.for(contenders)("under $name and $placement, speculation", ({ create, placement }) => {
  function run(seed: number, model: Partial<ClusterModel>) {
    const options = { scheduler: create(), placement: { placement }, seed, model: { nodes: 8, ...model } };
    const { status, attempts } = simulate([JOB], options).jobs[0]!;
    return { ms: status.finishedMs, attempts: attempts.length };
  }

  test("at least halves a job's time when one node is ten times slower", () => {
    for (const seed of SEEDS) {
      const [off, on] = [false, true].map((speculation) => run(seed, { slowNodes: 1, speculation }));
      expect(on!.ms / off!.ms).toBeLessThan(0.5);
    }
  });

  test("adds under 5% more attempts when none is", () => {
    for (const seed of SEEDS) {
      const [off, on] = [false, true].map((speculation) => run(seed, { speculation }));
      expect(on!.attempts / off!.attempts).toBeLessThan(1.05);
    }
  });
});

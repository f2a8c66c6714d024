import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { HistoryFolder } from "@tusker/mapreduce-core/job-tracker";
import { fairScheduler } from "@tusker/scheduler-fair";
import { expect, test } from "vitest";
import { optionalData } from "../../../test/optional.js";
import { scratchFolder } from "../../../test/scratch.js";
import {
  dealJobs,
  generateTrace,
  parseSwim,
  readTrace,
  simulate,
  summarise,
  traceOfHistory,
} from "../src/index.js";

test("a SWIM file is read as Windows saves it, with blank lines and extra columns", async () => {
  const file = join(scratchFolder(), "trace.tsv");
  await writeFile(file, '\ufeff"j0"\t1.5\t1\t1E+01\t20\t30\t/in\r\n\r\n', "utf16le");
  const work = { inputBytes: 10, shuffleBytes: 20, outputBytes: 30 };
  expect(await readTrace(file)).toEqual([{ name: "j0", submitMs: 1500, work }]);
});

test.for([
  ["", /t holds no jobs/],
  ["j0,1,1,1,1,1", /t, line 1: it has 1 of 6 columns/],
  ["\nj0\t1\t1\t1,000\t1\t1", /t, line 2: the input bytes must be a number.*"1,000"/],
  ["Total\t1\t1\t1\t1\t1", /row of totals/],
  ["j0\t-1\t1\t1\t1\t1", /submit time/],
  ["j0\t1\t1\t1\t1\t9999999999999999999", /output bytes/],
] as const)("the SWIM text %j is refused", ([text, message]) => {
  expect(() => parseSwim(text, "t")).toThrow(message);
});

test("a history folder gives the trace of its jobs", async () => {
  const path = scratchFolder();
  await expect(readTrace(path)).rejects.toThrow(/history of no job/);
  const { jobs } = simulate(generateTrace({ jobs: 1, mapsMax: 5 }), { scheduler: fairScheduler() });
  await new HistoryFolder(new FileSystems().locate(path)).write(jobs[0]!);
  expect(await readTrace(path)).toEqual(traceOfHistory(jobs));
});

test("jobs are dealt to users in turn, and users to queues, unless they have an owner", () => {
  const [owned, ...rest] = generateTrace({ jobs: 5 });
  const dealt = dealJobs([{ ...owned!, user: "ann", queue: "own" }, ...rest], 3, ["x", "y"]);
  expect(dealt.map(({ user, queue }) => `${user} ${queue}`)).toEqual([
    "ann own",
    "user2 y",
    "user3 x",
    "user1 x",
    "user2 y",
  ]);
});

test("a generated workload keeps the cluster as busy as was asked", () => {
  const model = { nodes: 20 };
  const { jobs } = simulate(generateTrace({ load: 0.3, mapsMax: 20 }, model), {
    scheduler: fairScheduler(),
    model,
  });
  expect(summarise(jobs, 80).mapUtilisation).toBeCloseTo(0.3, 1);
});

test("a day at Facebook runs node-local under match", async ({ skip }) => {
  const path = optionalData("swim/FB-2009_samples_24_times_1hr_0.tsv");
  skip(!existsSync(path), "SWIM's Facebook trace is not beside this checkout.");
  const trace = dealJobs(await readTrace(path), 20);
  const summary = summarise(
    simulate(trace, { scheduler: fairScheduler(), model: { nodes: 600 } }).jobs,
    2400,
  );
  expect(summary).toMatchObject({ jobs: 5894, maps: 205_713 });
  expect(summary.nodeLocal / summary.maps).toBeGreaterThan(0.99);
  expect(summary.smallJobLocal).toBeGreaterThan(0.99);
});

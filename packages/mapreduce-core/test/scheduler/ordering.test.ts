import { expect, test } from "vitest";
import { type JobView, orderBy } from "../../src/scheduler/index.js";
import { schedulerContract } from "./contract.js";
import { ModelCluster } from "./model-cluster.js";

const fewestRunning = () => orderBy((a, b, kind) => a[kind].running - b[kind].running);

schedulerContract("orderBy", fewestRunning);
schedulerContract("a scheduler with nothing but rank", () => ({ rank: (_, { jobs }) => jobs }));

test("a job moves in the line as its counts change, and ties go to the older", () => {
  const cluster = new ModelCluster(fewestRunning(), { map: 5, reduce: 0 });
  const [a, b] = [cluster.submit({ maps: 9 }), cluster.submit({ maps: 9 })];
  expect(cluster.fill()).toEqual([a, b, a, b, a]);
});

test("a wait is explained by the jobs ahead", () => {
  const cluster = new ModelCluster(fewestRunning());
  const jobs = [cluster.submit(), cluster.submit(), cluster.submit()];
  expect(jobs.map((job: JobView) => cluster.scheduler.explain!(job, "map", cluster))).toEqual([
    undefined,
    "It is in line for a map slot behind job_1_0001.",
    "It is in line for a map slot behind job_1_0001 and 1 more.",
  ]);
});

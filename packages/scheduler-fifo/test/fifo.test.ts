import { expect, test } from "vitest";
import { schedulerContract } from "../../mapreduce-core/test/scheduler/contract.js";
import { ModelCluster } from "../../mapreduce-core/test/scheduler/model-cluster.js";
import { fifoScheduler } from "../src/index.js";

schedulerContract("FIFO", fifoScheduler);

test("the oldest job takes every slot that it can use", () => {
  const cluster = new ModelCluster(fifoScheduler(), { map: 4, reduce: 0 });
  const [first, second] = [cluster.submit({ maps: 3 }), cluster.submit({ maps: 3 })];
  expect(cluster.fill()).toEqual([first, first, first, second]);
});

test("priority comes before age", () => {
  const cluster = new ModelCluster(fifoScheduler());
  const rising = ["VERY_LOW", "LOW", "NORMAL", "HIGH", "VERY_HIGH"] as const;
  for (const priority of rising) cluster.submit({ priority });
  expect(cluster.fill().map((job) => job.priority)).toEqual(rising.toReversed());
});

test("a changed priority counts from the next slot", () => {
  const cluster = new ModelCluster(fifoScheduler());
  const [first, second] = [cluster.submit(), cluster.submit()];
  cluster.setPriority(second, "HIGH");
  expect(cluster.fill()).toEqual([second, first]);
});

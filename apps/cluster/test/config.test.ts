import { join } from "node:path";
import { expect, test } from "vitest";
import { HADOOP_ALIASES } from "../src/config/hadoop-names.js";
import { loadConfig } from "../src/config/load.js";
import { isSettingName, resolveConfig } from "../src/config/resolve.js";
import { project } from "./run/project.js";

const define = (...D: string[]) => loadConfig({ D }, { freeNamesAreParams: true });

test("-D wins over the file, and sizes and times take units", async () => {
  const { cwd } = project({
    "c.yaml": "\ufeffsort:\r\n  bufferSize: 1.5 GB\r\n  mergeFactor: 8\r\ntask.timeout: 2min\r\nshuffle:\r\n",
  });
  const { job } = await loadConfig({ config: [join(cwd, "c.yaml")], D: ["sort.mergeFactor=9"] });
  expect(job).toEqual({ sortBufferBytes: 1.5 * 2 ** 30, mergeFactor: 9, taskTimeoutMs: 120_000 });
});

test("Hadoop's names stand for settings, in Hadoop's units", async () => {
  const { job } = await define("io.sort.mb=100", "mapreduce.job.jvm.numtasks=-1", "mapred.job.priority=high");
  expect(job).toEqual({ sortBufferBytes: 100 * 2 ** 20, tasksPerProcess: 0, priority: "HIGH" });
  expect(HADOOP_ALIASES.filter(({ setting }) => !isSettingName(setting))).toEqual([]);
});

test("a Hadoop property without a meaning is reported once", () => {
  const assignment = { name: "mapred.child.java.opts", value: "-Xmx1g", origin: "-D" };
  expect(resolveConfig([assignment, assignment], true).ignored).toEqual(["mapred.child.java.opts"]);
});

test("a name unlike any setting is a param, as is any name after params.", async () => {
  expect((await define("threshold=a=b", "params.sort.order=up")).params).toEqual({
    threshold: "a=b",
    "sort.order": "up",
  });
});

test.each([
  ["task.timeot=1", "Did you mean task.timeout?"],
  ["tsak.timeout=1", "Did you mean task.timeout?"],
  ["mapred.reduce.task=1", "Did you mean mapred.reduce.tasks?"],
  ["sort.order=up", "call it params.sort.order"],
  ["sort.bufferSize=12 parsecs", "must be a size such as 64MB"],
  ["sort.bufferSize=4GB", "at most 2000MB"],
  ["shuffle.compress=maybe", "must be true or false"],
  ["job.reducers=", "must be a whole number"],
  ["nothing", "-D takes name=value"],
])("-D %s is refused", async (assignment, message) => {
  await expect(define(assignment)).rejects.toThrow(message);
});

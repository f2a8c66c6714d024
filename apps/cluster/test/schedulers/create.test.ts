import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { clusterOf, endless, held } from "../../../../packages/scheduler-queues/test/properties.js";
import { sharedScratchFolder } from "../../../../test/scratch.js";
import { loadConfig } from "../../src/config/load.js";
import { createScheduling } from "../../src/schedulers/create.js";

const scratch = sharedScratchFolder();

/** Makes the scheduler of a YAML file in a new folder, which is not the working one. */
async function configured(yaml: string, files: Record<string, string> = {}, D: string[] = []) {
  const folder = mkdtempSync(join(scratch, "project-"));
  for (const [name, text] of Object.entries({ ...files, "tusker.yaml": `scheduler: ${yaml}` })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return createScheduling((await loadConfig({ config: [join(folder, "tusker.yaml")], D })).scheduler);
}

/** How twelve slots are split between a job in queue a and a later one in queue b. */
async function split(...configuration: Parameters<typeof configured>) {
  const cluster = clusterOf((await configured(...configuration)).scheduler, 12);
  endless(cluster, "a", "b");
  cluster.fill();
  return held(cluster.jobs);
}

const allocations =
  '<allocations><pool name="b"><weight>2</weight><maxAMShare>1</maxAMShare></pool></allocations>';

test("the scheduler is FIFO unless another is named, by Tusker's name or Hadoop's", async () => {
  expect(await split("{}")).toEqual([12, 0]);
  expect(await split("{ name: Fair }")).toEqual([6, 6]);
  const property = "mapred.jobtracker.taskScheduler=org.apache.hadoop.mapred";
  expect(await split("{}", {}, [`${property}.FairScheduler`])).toEqual([6, 6]);
  expect(await split("{ name: fair }", {}, [`${property}.JobQueueTaskScheduler`])).toEqual([12, 0]);
});

test("pools and queues are written inline, after -D, or in a file beside the configuration", async () => {
  expect(await split("{ name: capacity, queues: { a: { capacity: 25 }, b: } }")).toEqual([3, 9]);
  expect(await split("{ name: fair }", {}, ['scheduler.pools={"a":{"maxMaps":1}}'])).toEqual([1, 11]);
  expect(await split("{ name: fair, file: fair.xml }", { "fair.xml": allocations })).toEqual([4, 8]);
});

test("placement is passed on, and whatever has no effect is reported", async () => {
  const yaml = "{ name: fair, file: fair.xml, queues: { a: }, placement: delay, localityDelay: 2s }";
  const { placement, notApplied } = await configured(yaml, { "fair.xml": allocations });
  expect(placement).toEqual({ placement: "delay", localityDelayMs: 2000 });
  expect(notApplied).toEqual([
    "scheduler.queues is not applied: the scheduler is fair.",
    expect.stringMatching(/fair\.xml: Line 1: maxAMShare is not applied/),
  ]);
});

test("a user's TypeScript module needs no installation, and gets its options", async () => {
  const policy = `
    import { type JobView, orderBy } from "tusker/scheduler";
    export default ({ first }: { first: string }) => orderBy((a: JobView) => (a.queue === first ? -1 : 1));`;
  expect(await split("{ name: ./policy.ts, options: { first: b } }", { "policy.ts": policy })).toEqual([
    0, 12,
  ]);
});

test("an npm package is found beside the configuration, CommonJS too", async () => {
  const index =
    'require("node:os"); module.exports = () => ({ rank: (_, { jobs }) => [...jobs].reverse() });';
  expect(await split("{ name: lifo }", { "node_modules/lifo/index.js": index })).toEqual([0, 12]);
});

test.each([
  ["{ name: fiar }", {}, "Choose fifo, fair, capacity, a path"],
  ["{ name: ./p.ts }", { "p.ts": "export default (" }, "p.ts:1:17: Unexpected end of file"],
  ["{ name: ./p.ts }", { "p.ts": "export const x = 1" }, 'for import "default"'],
  ["{ name: ./p.ts }", { "p.ts": "export default () => ({})" }, "an object with a rank method"],
  ["{ name: fair, file: gone.xml }", {}, /gone\.xml\. ENOENT/],
  ["{ name: capacity, file: f.xml }", { "f.xml": allocations }, "is this the right file?"],
  ["{ name: fair, file: f.xml, pools: { a: } }", { "f.xml": allocations }, "not both"],
  ["{ name: fair, pools: { a: { weight: heavy } } }", {}, "pools.a.weight: expected a number."],
  ["{ name: fair, pools: [a] }", {}, "scheduler.pools must be a mapping"],
])("%s is a wrong call that says why", async (yaml, files, message) => {
  const made = configured(yaml, files);
  await expect(made).rejects.toThrow(message);
  await expect(made).rejects.toHaveProperty("name", "UsageError");
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fairScheduler, readAllocations } from "../src/index.js";

const fixture = (name: string) => readAllocations(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const inPool = (xml: string) =>
  readAllocations(`<allocations><queue name="a">\n${xml}</queue></allocations>`);

test("a Hadoop 1 file is applied in full", () => {
  const { options, notApplied } = fixture("hadoop1.xml");
  expect(options).toEqual({
    pools: {
      billing: {
        minMaps: 20,
        minReduces: 5,
        maxMaps: 60,
        maxReduces: 15,
        weight: 2.5,
        maxRunningJobs: 4,
        mode: "fifo",
        minShareTimeoutMs: 90_000,
      },
      root: { weight: 3 },
    },
    poolDefaults: { maxRunningJobs: 12, fairShareTimeoutMs: 400_000 },
    users: { zoë: { maxRunningJobs: 7 } },
    userDefaults: { maxRunningJobs: 2 },
  });
  expect(notApplied).toEqual([]);
  expect(() => fairScheduler(options)).not.toThrow();
});

test("a YARN file gives nested pools, and a line for each thing that is not applied", () => {
  const { options, notApplied } = fixture("yarn.xml");
  expect(options.pools).toEqual({
    research: {
      minMaps: 8,
      minReduces: 8,
      maxMaps: "60%",
      maxReduces: "60%",
      pools: { vision: { mode: "fair", maxRunningJobs: 3, preemptible: false } },
    },
    guests: { pools: {} },
  });
  expect(options.poolDefaults).toEqual({ minShareTimeoutMs: 30_000, fairShareThreshold: 0.8 });
  expect(notApplied).toEqual([
    "Line 4: aclSubmitApps is not applied: whoever has the cluster's credentials may use any pool.",
    "Line 9: maxAMShare is not applied: jobs have no application master.",
    "Line 19: queuePlacementPolicy is not applied: a job runs in the pool that it names, or else in its user's.",
  ]);
  expect(() => fairScheduler(options)).not.toThrow();
});

test.each([
  ["10240 mb,4vcores", 4],
  ["2 vcores, 10240MB", 2],
  ["vcores=40, memory-mb=3072", 3],
  ["512 mb, 0 vcores", 1],
  ["0 mb, 0 vcores", 0],
  ["12.5%", "12.5%"],
  ["vcores=30%, memory-mb=20%", "20%"],
])("%s is %s slots", (text, slots) => {
  expect(inPool(`<maxResources>${text}</maxResources>`).options.pools?.a?.maxMaps).toBe(slots);
});

test("a misspelt or repeated element is reported", () => {
  const { options, notApplied } = inPool("<weight>1</weight>\n<weight>2</weight>\n<minmaps>2</minmaps>");
  expect(options.pools).toEqual({ a: { weight: 2 } });
  expect(notApplied).toEqual([
    expect.stringMatching(/^Line 2: weight .* repeated/),
    "Line 4: minmaps is not applied: there is no such setting.",
  ]);
});

test.each([
  ["<weight>1,5</weight>", 'Line 2: weight is "1,5"; expected a number, written like 1200 or 2.5.'],
  ["<maxMaps></maxMaps>", 'Line 2: maxMaps is ""; expected a number'],
  ["<minMaps>-3</minMaps>", "expected 0 or more"],
  ["<maxResources>4 gb</maxResources>", 'expected memory and cores such as "4096 mb, 4 vcores"'],
  ["<schedulingPolicy>lottery</schedulingPolicy>", "expected fair or fifo or drf"],
  ["<queue/>", "Line 2: <queue> needs a name attribute."],
  ['<queue name="b"/>\n<pool name="b"/>', 'Line 3: pool "b" is declared twice.'],
])("%s is refused", (xml, message) => {
  expect(() => inPool(xml)).toThrow(message);
});

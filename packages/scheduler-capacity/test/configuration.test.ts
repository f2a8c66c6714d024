import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { capacityScheduler, readCapacityConfiguration } from "../src/index.js";

const fixture = (name: string) =>
  readCapacityConfiguration(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

function yarn(...properties: [string, string][]) {
  const lines = properties.map(
    ([name, value]) => `\n<property name="yarn.scheduler.capacity.${name}" value="${value}"/>`,
  );
  return readCapacityConfiguration(`<configuration>${lines.join("")}</configuration>`);
}

test("a Hadoop 1 file gives flat queues, with admission limits scaled to their capacities", () => {
  const { options, notApplied } = fixture("hadoop1.xml");
  expect(options.queues?.billing).toEqual({
    capacity: 37.5,
    maxCapacity: 80,
    minUserLimitPercent: 20,
    userLimitFactor: 2,
    order: "fifo",
    maxRunningJobs: 75,
    maxRunningJobsPerUser: 15,
    maxJobs: 750,
    maxJobsPerUser: 150,
    maxActiveTasks: 200_000,
    maxActiveTasksPerUser: 5000,
  });
  expect(options.queues?.default).toMatchObject({
    capacity: 62.5,
    maxCapacity: undefined,
    order: "submission",
  });
  expect(notApplied).toEqual([expect.stringMatching(/^Line 39: .*init-poll-interval is not applied/)]);
  expect(() => capacityScheduler(options)).not.toThrow();
});

test("a YARN file gives nested queues, and a line for each thing that is not applied", () => {
  const { options, notApplied } = fixture("yarn.xml");
  expect(options).toMatchObject({
    queues: {
      default: { capacity: 25, userLimitFactor: undefined, maxJobs: 2500 },
      research: {
        capacity: 75,
        preemptible: false,
        queues: {
          vision: { capacity: 75, userLimitFactor: 1, order: "fair", maxJobs: 40 },
          speech: { capacity: 25, stopped: true, maxJobs: 1875 },
        },
      },
    },
    users: { zoë: { maxRunningJobs: 3 } },
  });
  expect(notApplied).toEqual([
    expect.stringMatching(/^Line 51: .*acl_submit_applications .* credentials/),
    expect.stringMatching(/^Line 55: .*reserch.* no such queue/),
  ]);
  expect(() => capacityScheduler(options)).not.toThrow();
});

test("the last of two values wins, and the first is reported", () => {
  const { options, notApplied } = yarn(["root.queues", "a"], ["root.queues", "b"]);
  expect(Object.keys(options.queues!)).toEqual(["b"]);
  expect(notApplied).toEqual([expect.stringMatching(/^Line 2: .* repeated further on/)]);
});

test.each([
  [
    "root.a.capacity",
    "[memory=4096,vcores=4]",
    /^Line 3: .* expected a percentage from 0 to 100, or a weight/,
  ],
  ["root.a.capacity", "2w", /all the queues in root a weight/],
  ["root.a.capacity", "120", /from 0 to 100/],
  ["root.a.user-limit-factor", "0", /above 0/],
  ["root.a.state", "paused", /expected running or stopped/],
])("%s = %s is refused", (name, value, message) => {
  expect(() => yarn(["root.queues", "a,b"], [name, value])).toThrow(message);
});

test("a file with no queues, or with queues nested past the limit, is refused", () => {
  expect(() => yarn()).toThrow("declares no queues");
  const chain = Array.from({ length: 40 }, (_, depth): [string, string] => [
    `root${".q".repeat(depth)}.queues`,
    "q",
  ]);
  expect(() => yarn(...chain)).toThrow("deeper than the limit of 32");
});

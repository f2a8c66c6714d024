import { describe, expect, test } from "vitest";
import { schedulerContract } from "../../mapreduce-core/test/scheduler/contract.js";
import { clusterOf, endless, held, settle, why } from "../../scheduler-queues/test/properties.js";
import { type CapacityOptions, capacityScheduler, type QueueOptions } from "../src/index.js";

schedulerContract("Capacity", capacityScheduler);
schedulerContract(
  "Capacity with limits and preemption",
  () =>
    capacityScheduler({
      queues: {
        a: { capacity: 30, userLimitFactor: 0.5, maxRunningJobs: 2 },
        b: { maxCapacity: 80, queues: { c: { minUserLimitPercent: 25 }, d: { capacity: 0 } } },
      },
      preemption: true,
    }),
  ["a", "b.c", "d"],
);

type Queues = Record<string, QueueOptions>;
const capacity = (queues: Queues, options: CapacityOptions = {}) =>
  clusterOf(capacityScheduler({ queues, ...options }), 100);

function sharesOf(queues: Queues, ...plans: Parameters<typeof endless>[1][]) {
  const cluster = capacity(queues);
  const jobs = endless(cluster, ...plans);
  cluster.fill();
  return held(jobs);
}

describe("queues", () => {
  const nested = {
    eng: { capacity: 60, maxCapacity: 80, queues: { etl: { capacity: 75 }, ml: { maxCapacity: 50 } } },
    ads: {},
  };

  test("busy queues get their guarantees, as percentages of their parents'", () => {
    expect(sharesOf(nested, "etl", "root.eng.ml", "ads")).toEqual([45, 15, 40]);
  });

  test("an idle queue's slots go to its siblings before anyone else", () => {
    expect(sharesOf(nested, "etl", "ads")).toEqual([60, 40]);
  });

  test("borrowing stops at the queue's ceiling, which lies within its parent's", () => {
    expect([sharesOf(nested, "etl"), sharesOf(nested, "ml"), sharesOf(nested, "ads")]).toEqual([
      [80],
      [40],
      [100],
    ]);
  });

  test("borrowers share idle slots in proportion to their capacities", () => {
    expect(sharesOf({ a: { capacity: 10 }, b: { capacity: 40 }, idle: {} }, "a", "b")).toEqual([20, 80]);
  });

  test.each([
    ["fifo", [0, 100]],
    ["submission", [100, 0]],
    ["fair", [50, 50]],
  ] as const)("order %s divides a queue between an old job and an urgent one as %j", (order, shares) => {
    expect(sharesOf({ a: { order } }, {}, { priority: "HIGH" })).toEqual(shares);
  });
});

describe("user limits", () => {
  test.each([[[100]], [[50, 50]], [[34, 34, 32]], [[25, 25, 25, 25]], [[25, 25, 25, 25, 0]]])(
    "with a minimum of 25 percent, users get %j",
    (shares) => {
      const plans = shares.map((_, user) => ({ user: `user${user}` }));
      expect(sharesOf({ a: { minUserLimitPercent: 25 } }, ...plans)).toEqual(shares);
    },
  );

  test("a user who wants little leaves the rest to the others", () => {
    expect(sharesOf({ a: { minUserLimitPercent: 25 } }, {}, { user: "bob", maps: 3 })).toEqual([97, 3]);
  });

  test("the factor caps a lone user even on an idle cluster, and the wait says so", () => {
    const cluster = capacity({ a: { capacity: 20, userLimitFactor: 1.5 }, b: {} });
    const [job] = endless(cluster, "a");
    expect(cluster.fill()).toHaveLength(30);
    expect(why(cluster, job)).toBe('User "ann" is at the limit of 30 map slots for one user in queue "a".');
  });
});

describe("admission", () => {
  test("a submission past a limit is refused until a job ends", () => {
    const cluster = capacity({ a: { maxJobs: 2, maxJobsPerUser: 1 } });
    const first = cluster.submit();
    expect(() => cluster.submit()).toThrow('User "ann" in queue "a" is at its limit of 1 job');
    cluster.submit({ user: "bob" });
    expect(() => cluster.submit({ user: "cy" })).toThrow('Queue "a" is at its limit of 2 jobs');
    cluster.kill(first);
    expect(() => cluster.submit()).not.toThrow();
  });

  test("a job is held until its tasks fit, and small jobs do not pass it", () => {
    const cluster = capacity({ a: { maxActiveTasks: 10 } });
    const [first, large, small] = endless(cluster, { maps: 4 }, { maps: 8 }, { maps: 1 });
    expect(cluster.ranked()).toEqual([first]);
    expect(why(cluster, large)).toMatch("runs jobs of 4 tasks in all, and its limit is 10");
    cluster.kill(first!);
    expect(cluster.ranked()).toEqual([large, small]);
    expect(() => cluster.submit({ maps: 11 })).toThrow('The job has 11 tasks, but queue "a" may have 10');
  });

  test("a stopped queue finishes its jobs and takes no more", () => {
    const cluster = capacity({ a: { queues: { b: {} } } });
    const job = cluster.submit();
    cluster.swap(capacityScheduler({ queues: { a: { stopped: true, queues: { b: {} } } } }));
    expect(() => cluster.submit()).toThrow('queue "a", which is stopped');
    expect(cluster.fill()).toEqual([job]);
  });

  test("a queue cannot be removed while it has a job", () => {
    const cluster = capacity({ a: {}, b: {} });
    const job = cluster.submit({ queue: "b" });
    expect(() => cluster.swap(capacityScheduler({ queues: { a: {} } }))).toThrow(
      `Job ${job.id} could never run`,
    );
  });

  test.each([
    ["", 'There is no queue "default" that takes jobs: with --queue, name one of "a.x", "b.x".'],
    ["a", 'There is no queue "a" that takes jobs'],
    ["x", 'There is more than one queue "x"'],
  ])("a job for queue %j is told which there are", (queue, message) => {
    expect(() => capacity({ a: { queues: { x: {} } }, b: { queues: { x: {} } } }).submit({ queue })).toThrow(
      message,
    );
  });
});

describe("preemption", () => {
  function afterBorrowing(queues: Queues, options: CapacityOptions) {
    const cluster = capacity(queues, options);
    endless(cluster, "borrower");
    cluster.fill();
    endless(cluster, "owner");
    settle(cluster);
    return held(cluster.jobs);
  }
  const queues = { borrower: { capacity: 10 }, owner: { capacity: 30 }, idle: {} };

  test("a queue wins back its guarantee and no more, and only if preemption is on", () => {
    expect(afterBorrowing(queues, { preemption: true })).toEqual([70, 30]);
    expect(afterBorrowing(queues, {})).toEqual([100, 0]);
  });

  test("a queue claims nothing that its user limit would not let it use", () => {
    const limited = { ...queues, owner: { capacity: 30, userLimitFactor: 0.5 } };
    expect(afterBorrowing(limited, { preemption: true })).toEqual([85, 15]);
  });

  test("a parent wins back the guarantee of its idle children for its busy one", () => {
    const nested = { borrower: {}, team: { queues: { owner: {}, idle: {} } } };
    expect(afterBorrowing(nested, { preemption: true })).toEqual([50, 50]);
  });
});

test.each<[Queues, string]>([
  [{ a: { capacity: 70 }, b: { capacity: 40 } }, "The capacities of the queues in root total 110%"],
  [{ a: { queues: { b: { capacity: 99 } } } }, "The capacities of the queues in a total 99%"],
  [{ a: { capacity: 60, maxCapacity: 50 }, b: {} }, 'The ceiling of queue "a" is below its guarantee'],
  [{ "a.b": {} }, 'Rename queue "a.b"'],
  [{ a: { userLimitFactor: 0 } }, "queues.a.userLimitFactor: expected a number above 0."],
  [{}, "total 0%"],
])("invalid queues are refused: %j", (queues, message) => {
  expect(() => capacityScheduler({ queues })).toThrow(message);
});

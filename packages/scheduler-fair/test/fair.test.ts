import { describe, expect, test } from "vitest";
import { schedulerContract } from "../../mapreduce-core/test/scheduler/contract.js";
import { clusterOf, endless, held, settle, why } from "../../scheduler-queues/test/properties.js";
import { type FairOptions, fairScheduler } from "../src/index.js";

schedulerContract("Fair", fairScheduler);
schedulerContract(
  "Fair with limits and preemption",
  () =>
    fairScheduler({
      pools: { a: { minMaps: 4, maxRunningJobs: 1 }, b: { maxMaps: "50%", pools: { c: { mode: "fifo" } } } },
      poolDefaults: { minShareTimeoutMs: 0, fairShareTimeoutMs: 1000 },
      userDefaults: { maxRunningJobs: 2 },
    }),
  ["a", "b.c", "b.new", ""],
);

const fair = (options: FairOptions, slots = 12) => clusterOf(fairScheduler(options), slots);

function sharesOf(options: FairOptions, ...plans: Parameters<typeof endless>[1][]) {
  const cluster = fair(options);
  const jobs = endless(cluster, ...plans);
  cluster.fill();
  return held(jobs);
}

describe("sharing", () => {
  test("users share equally, however many jobs each submits", () => {
    expect(sharesOf({}, { user: "ann" }, { user: "ann" }, { user: "bob" })).toEqual([3, 3, 6]);
  });

  test("a minimum is met first, and is not added to the share by weight", () => {
    expect(sharesOf({ pools: { a: { minMaps: 9 } } }, "b", "a")).toEqual([3, 9]);
    expect(sharesOf({ pools: { a: { minMaps: 2 } } }, "b", "a")).toEqual([6, 6]);
  });

  test("minimums that exceed the cluster shrink in proportion", () => {
    expect(sharesOf({ pools: { a: { minMaps: 100 }, b: { minMaps: 200 } } }, "a", "b", "c")).toEqual([
      4, 8, 0,
    ]);
  });

  test("a pool of weight zero gets only what no other wants", () => {
    expect(sharesOf({ pools: { a: { weight: 0 } } }, "a", "b")).toEqual([0, 12]);
    expect(sharesOf({ pools: { a: { weight: 0 } } }, "a", { queue: "b", maps: 5 })).toEqual([7, 5]);
  });

  test("nested pools divide their parent's share, and undeclared ones obey its maximum", () => {
    const pools = { eng: { maxMaps: 4, pools: { etl: { weight: 3 } } } };
    expect(sharesOf({ pools }, "root.eng.etl", "eng.new.deep", "ads")).toEqual([3, 1, 8]);
  });

  test("priority is a weight within a fair pool, and an order within a FIFO pool", () => {
    const plans = [{ queue: "a" }, { queue: "a", priority: "HIGH" }] as const;
    expect(sharesOf({}, ...plans)).toEqual([4, 8]);
    expect(sharesOf({ pools: { a: { mode: "fifo" } } }, ...plans)).toEqual([0, 12]);
  });

  test.each([
    ["one user", ["ann", "ann", "ann"]],
    ["three users", ["ann", "bob", "cat"]],
  ])("the jobs of %s take turns at a single slot, and none is preempted for it", (_, users) => {
    const cluster = fair({ poolDefaults: { fairShareTimeoutMs: 0, fairShareThreshold: 1 } }, 1);
    const jobs = endless(cluster, ...users.map((user) => ({ user })));
    for (const job of [...jobs, ...jobs]) {
      expect(cluster.fill()).toEqual([job]);
      expect(settle(cluster)).toBe(0);
      cluster.finish(job);
    }
  });

  test("size-based weight favours the larger job", () => {
    expect(sharesOf({ sizeBasedWeight: true }, { maps: 15 }, { maps: 255 })).toEqual([4, 8]);
  });

  test("a percentage follows the size of the cluster", () => {
    const cluster = fair({ pools: { a: { maxMaps: "25%" } } }, 2);
    endless(cluster, "a");
    expect(cluster.fill()).toHaveLength(1);
    cluster.slots.map = 20;
    expect(cluster.fill()).toHaveLength(4);
  });
});

describe("running-job limits", () => {
  test("a held job starts when another ends, highest priority first", () => {
    const cluster = fair({ pools: { a: { maxRunningJobs: 1 } } });
    const first = cluster.submit({ queue: "a" });
    cluster.fill();
    const [second, third] = [cluster.submit({ queue: "a" }), cluster.submit({ queue: "a" })];
    expect(cluster.fill()).toEqual([]);
    expect(why(cluster, second)).toBe(
      'It is held until another job ends, because pool "a" is at its limit of 1 running job.',
    );
    cluster.setPriority(third, "HIGH");
    cluster.finish(first);
    expect(cluster.fill()).toEqual([third]);
  });

  test("a user's limit spans pools, and holds up nobody else", () => {
    const users = { ann: { maxRunningJobs: 1 } };
    expect(sharesOf({ users }, "a", "b", { queue: "b", user: "bob" })).toEqual([6, 0, 6]);
  });

  test("a lower limit lets started jobs finish, and counts them", () => {
    const cluster = fair({ poolDefaults: { mode: "fifo" } }, 1);
    const [older, started] = endless(cluster, {}, { priority: "HIGH" });
    cluster.fill();
    cluster.swap(fairScheduler({ userDefaults: { maxRunningJobs: 1 } }));
    expect(cluster.ranked()).toEqual([started]);
    expect(why(cluster, older)).toMatch('user "ann" is at its limit');
  });
});

describe("preemption", () => {
  function hogged(options: FairOptions, hog = "hog", late = "late") {
    const cluster = fair(options);
    endless(cluster, hog);
    cluster.fill();
    endless(cluster, late);
    return cluster;
  }

  test("a pool claims its minimum after the timeout, from the newest attempts", () => {
    const cluster = hogged({ pools: { late: { minMaps: 3, minShareTimeoutMs: 5000 } } });
    const [hog] = cluster.jobs;
    const oldest = [...hog!.map.attempts].slice(0, 9);
    expect([0, 4999, 1].map((ms) => cluster.preempt("map", ms).length)).toEqual([0, 0, 3]);
    expect([...hog!.map.attempts]).toEqual(oldest);
  });

  test("a pool below half its fair share claims the whole of it", () => {
    const cluster = hogged({ poolDefaults: { fairShareTimeoutMs: 5000 } });
    expect(settle(cluster)).toBe(6);
  });

  test("a pool with half its fair share claims nothing", () => {
    const cluster = hogged({ poolDefaults: { fairShareTimeoutMs: 5000 } });
    cluster.finish([...cluster.jobs][0]!, "map", 3);
    expect(settle(cluster)).toBe(0);
  });

  test("nested pools inherit timeouts, and settle a claim between them if their parent has its share", () => {
    const cluster = fair({ pools: { eng: { fairShareTimeoutMs: 0, pools: {} } } });
    endless(cluster, "eng.first", "ads");
    cluster.fill();
    endless(cluster, "eng.second");
    expect(settle(cluster)).toBe(3);
    expect(held(cluster.jobs)).toEqual([3, 6, 3]);
  });

  test.each<[string, FairOptions]>([
    ["without timeouts", { pools: { late: { minMaps: 3 } } }],
    ["when it is switched off", { preemption: false, poolDefaults: { fairShareTimeoutMs: 0 } }],
    [
      "from a protected pool",
      { poolDefaults: { fairShareTimeoutMs: 0 }, pools: { hog: { preemptible: false } } },
    ],
  ])("nothing is preempted %s", (_, options) => {
    expect(settle(hogged(options))).toBe(0);
  });
});

describe("refusals", () => {
  test.each<[FairOptions, string]>([
    [{ pools: { a: { maxReduces: 0 } } }, 'Pool "a" may hold no reduce slots'],
    [{ pools: { a: { maxRunningJobs: 0 } } }, 'Pool "a" may run no jobs'],
    [{ pools: { a: { pools: {} } } }, "holds other pools"],
    [
      { pools: { b: {} }, allowUndeclaredPools: false },
      'There is no pool "a": with --queue, name one of "b".',
    ],
  ])(
    "a job that could never run is refused, and keeps the old scheduler in place: %j",
    (options, message) => {
      expect(() => fair(options).submit({ queue: "a", reduces: 1 })).toThrow(message);
      const cluster = fair({});
      cluster.submit({ queue: "a", reduces: 1 });
      expect(() => cluster.swap(fairScheduler(options))).toThrow(message);
    },
  );

  test("a user who may not have a pool falls back on the default pool", () => {
    expect(sharesOf({ pools: { default: { maxMaps: 2 } }, allowUndeclaredPools: false }, {})).toEqual([2]);
  });

  test.each([
    [{ pools: { a: { weight: -1 } } }, "pools.a.weight: expected 0 or more."],
    [{ pools: { a: { wieght: 1 } } }, 'pools.a: there is no setting "wieght"; choose from weight,'],
    [{ pools: { a: { maxMaps: "150%" } } }, "pools.a.maxMaps: expected a number of slots"],
    [{ pools: { "a.b": {}, a: { pools: { b: {} } } } }, 'There are two of pool "a.b".'],
    [{ defaultPool: "x", allowUndeclaredPools: false }, 'defaultPool: There is no pool "x"'],
  ])("invalid options name the setting: %j", (options, message) => {
    expect(() => fairScheduler(options as FairOptions)).toThrow(message);
  });
});

test("a wait is explained by a maximum, by a job ahead, or by another pool's claim", () => {
  const cluster = fair({ pools: { a: { maxMaps: 2 }, b: { mode: "fifo" } } });
  const [a, b, behind] = endless(cluster, "a", "b", "b");
  cluster.fill();
  endless(cluster, "c");
  expect([a, b, behind].map((job) => why(cluster, job))).toEqual([
    'Pool "a" is at its maximum of 2 map slots.',
    'The next map slot goes to pool "c", which holds 0 with a share of 5, while pool "b" holds 10 with a share of 5.',
    `It is in line for a map slot behind ${b!.id} in pool "b".`,
  ]);
});

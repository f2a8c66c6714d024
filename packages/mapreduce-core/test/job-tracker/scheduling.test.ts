import { describe, expect, test } from "vitest";
import { compareFifo, orderBy, type Scheduler } from "../../src/scheduler/index.js";
import { Story, split } from "./story.js";

const newestFirst = () => orderBy((a, b) => b.submitOrder - a.submitOrder);

describe("the scheduler", () => {
  test("sees a changed priority", () => {
    const story = new Story();
    story.submit(1);
    const second = story.submit(1);
    story.state.setPriority(second, "HIGH");
    expect(story.join(["a1"]).running("map", second)).toHaveLength(1);
  });

  test("may refuse a job", () => {
    const story = new Story({}, { ...newestFirst(), refuse: (job) => `No jobs from ${job.user}.` });
    expect(() => story.submit(1)).toThrow("No jobs from ann.");
    expect(story.state.jobIds()).toEqual([]);
  });

  test("is replaced without losing a job, unless the new one cannot take them", () => {
    const story = new Story();
    const jobs = [story.submit(1), story.submit(1)];
    story.state.setScheduler(newestFirst());
    const unfit: Scheduler = { rank: () => [], add: () => expect.fail("No such queue.") };
    expect(() => story.state.setScheduler(unfit)).toThrow("No such queue.");
    story.join(["a1"], 2);
    expect(story.running().map(({ job }) => job!.jobId)).toEqual(jobs.toReversed());
  });

  test("gives way to FIFO order if it throws", () => {
    const story = new Story({}, { rank: () => expect.fail("Oops.") }).join(["a1"]);
    story.submit(1);
    expect(story.running()).toHaveLength(1);
    expect(story.warnings).toEqual([expect.stringMatching(/FIFO order.*Oops/)]);
  });

  test("preempts no more than is needed, uses up no attempt, and its job does not wait for locality", () => {
    const scheduler: Scheduler = {
      ...newestFirst(),
      preempt(kind, { jobs }, idleSlots) {
        const [older, newer] = jobs;
        return [...older![kind].attempts].slice(0, Math.max(0, (newer?.[kind].waiting ?? 0) - idleSlots));
      },
    };
    const story = new Story({}, scheduler).join(["a1"], 3).join(["b1"], 0);
    const older = story.submit(3, { maxAttempts: 1 });
    const newer = story.submit([split(["b1"])]);
    story.pass(5000);
    expect(story.live.filter(({ doomed }) => doomed)).toHaveLength(1);
    story.confirmKills();
    expect(story.running("map", newer)).toHaveLength(1);
    expect(story.counters(older)).toMatchObject({ NUM_KILLED_MAPS: 1 });
    expect(story.settlements).toEqual([]);
  });
});

describe("an idle reducer", () => {
  function idling() {
    const story = new Story().join(["a1"], 2, 1);
    const slow = story.submit(1, { reducers: 1, reduceSlowStart: 0 });
    story.report(story.running("reduce")[0], { state: "running", idle: true });
    const quick = story.submit(1, { reducers: 1, reduceSlowStart: 0 });
    return { story, slow, quick };
  }

  test("keeps its slot from a job that would idle in it too", () => {
    const { story, slow } = idling();
    story.pass(5000);
    expect(story.running("reduce", slow)).toHaveLength(1);
  });

  test("gives its slot to a job whose maps are done, and comes back once its own are", () => {
    const { story, slow, quick } = idling();
    story.report(story.running("map", quick)[0]);
    story.pass(1000);
    story.confirmKills();
    expect(story.running("reduce", quick)).toHaveLength(1);
    story.finishAll("reduce");
    story.finishAll("map");
    expect(story.running("reduce", slow)).toHaveLength(1);
  });
});

test("a job's wait is explained at each stage", () => {
  const story = new Story({}, orderBy(compareFifo));
  const [first, second] = [story.submit(2), story.submit(1)];
  const why = (jobId: string) => story.state.explain(jobId);
  expect(why(first)).toBe("It is waiting for a TaskTracker with map slots to join.");
  story.join(["a1"]);
  expect(why(first)).toBe("It is waiting for a map slot, and all 1 are busy.");
  expect(why(second)).toBe(`It is in line for a map slot behind ${first}.`);
  story.finishAll();
  expect(why(first)).toBe("It is waiting only for its own running tasks (1).");
  story.state.setScheduler({ rank: () => [] });
  story.finishAll();
  expect(why(first)).toBe("It is committing its output.");
  expect(why(second)).toBe("The scheduler is holding back its map tasks.");
});

import { existsSync } from "node:fs";
import { mkdir, readdir, utimes } from "node:fs/promises";
import { basename, join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { MESSAGE_BYTES_MAX, MemoryJournal, RpcError, UNAVAILABLE } from "@tusker/rpc";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { Fact } from "../../src/generated/job_journal.js";
import { sweepStaging } from "../../src/job-tracker/daemon/job-files.js";
import { ledgerFormat } from "../../src/job-tracker/journal/ledger.js";
import { start } from "./daemon-rig.js";
import { attemptReport, Story, split } from "./story.js";

const kindOf = (entry: Uint8Array) => Fact.decode(entry).about;

describe("the next JobTracker", () => {
  test("keeps finished tasks, running attempts and priorities", () => {
    const story = new Story().join(["a1"], 2);
    const job = story.submit(3, { reducers: 1 });
    story.report(story.running()[0]);
    story.state.setPriority(job, "LOW");
    story.restart();
    story.rejoin();
    story.finishAll();
    story.finishAll("reduce");
    expect(story.counters(job)).toMatchObject({ TOTAL_LAUNCHED_MAPS: 3, TOTAL_LAUNCHED_REDUCES: 1 });
    expect(story.settle(job).status).toMatchObject({ state: "SUCCEEDED", priority: "LOW" });
  });

  test("runs under a new id an attempt whose order never arrived, at no cost to its task", () => {
    const story = new Story().join(["a1"]);
    story.submit(1, { maxAttempts: 1 });
    story.live = [];
    story.restart();
    story.rejoin();
    expect(story.running()).toMatchObject([{ attemptId: expect.stringMatching(/_1$/) }]);
  });

  test("gives no tasks to a tracker that has not come back, and expires it", () => {
    const story = new Story().join(["a1", "a2"], 2);
    const job = story.submit(2, { reducers: 1, reduceSlowStart: 1 });
    story.report(story.running()[0]);
    story.crash("a1");
    story.restart();
    story.rejoin();
    expect(story.state.trackers()).toMatchObject([{ node: "a2" }]);
    story.pass(12_000);
    const attempts = story.state.attempts(job, 0, 9);
    expect(attempts.map(({ node, state }) => `${node} ${state}`)).toEqual([
      "a1 killed",
      "a2 running",
      "a2 running",
    ]);
  });

  test("has trackers drop the jobs that have ended", () => {
    const story = new Story().join(["a1"]);
    const running = story.submit(1);
    story.restart();
    story.rejoin([running, "job_1_0001"]);
    expect(story.state.orders("a1")).toMatchObject([{ action: { $case: "forgetJob", value: "job_1_0001" } }]);
  });

  test.for([0, 1, 2, 3, 4])(
    "restarts reducers for changed map output, if the last died %i entries into it",
    (kept) => {
      const story = new Story().join(["a1"], 1, 0).join(["b1"], 0, 2);
      story.submit(1, { reducers: 2 });
      story.report(story.running()[0], { outputChecksum: 1 });
      story.report(story.running("reduce")[0]);
      story.join(["a1"], 1, 0);
      story.crashOn(story.running()[0]!, { outputChecksum: 2 }, kept);
      while (story.live.length > 0) story.report(story.live[0]);
      expect(story.settlements[0]!.winners!.filter((id) => id.endsWith("_0"))).toEqual([]);
    },
  );
});

describe("a checkpoint", () => {
  const format = ledgerFormat({ retainedJobs: 2, retainedAttempts: 1 });

  test("holds what its journal did, in pages that fit a message, and only the latest history", async () => {
    const story = new Story().join(["a1"]);
    for (const _ of [1, 2, 3]) {
      const job = story.submit(1);
      story.finishAll();
      story.settle(job);
    }
    story.submit(new Array(12_000).fill(split(["a".repeat(100)])));
    const ledger = await format.restore(ReadableStream.from([]));
    for (const entry of story.journal) format.apply(ledger, entry);
    const pages = [...format.pages(ledger)];
    const copy = await format.restore(ReadableStream.from(pages));

    expect(Math.max(...[...pages, ...story.journal].map(({ length }) => length))).toBeLessThan(
      MESSAGE_BYTES_MAX,
    );
    expect(Buffer.concat([...copy.facts()]).equals(Buffer.concat([...ledger.facts()]))).toBe(true);
    expect(copy.jobs()[0]!.splits).toHaveLength(12_000);
    expect(copy.endedJobs().map(({ attempts }) => attempts()?.length)).toEqual([undefined, 1]);
  });

  test("of another version is refused", async () => {
    const ledger = await format.restore(ReadableStream.from([]));
    const entry = Fact.encode({ about: { $case: "term", value: { formatVersion: 2, epoch: 1 } } }).finish();
    expect(() => format.apply(ledger, entry)).toThrow(/not in version 1/);
  });
});

describe("a JobTracker whose journal fails", () => {
  /** The journal stores every entry before the first that `isFatal` picks. Another master then takes over. */
  async function dyingAt(isFatal: (fact: Fact["about"]) => boolean) {
    const journal = new MemoryJournal();
    const append = journal.append.bind(journal);
    const failing = vi.spyOn(journal, "append").mockImplementation(async (sequence, entries) => {
      const at = entries.findIndex((entry) => isFatal(kindOf(entry)));
      await append(sequence, at < 0 ? entries : entries.slice(0, at));
      if (at >= 0) throw new RpcError(UNAVAILABLE, "The disk is gone.");
    });
    const rig = await start({ journal, folder: scratchFolder(), historyFolder: scratchFolder() });
    async function takeOver(inBetween = () => {}) {
      await rig.daemon.failed;
      inBetween();
      failing.mockRestore();
      const historyFolder = scratchFolder();
      return { historyFolder, successor: await rig.startDaemon({ folder: scratchFolder(), historyFolder }) };
    }
    return { ...rig, takeOver };
  }

  test("acknowledges no submission that it has not stored whole, and the next takes it", async () => {
    const { client, submit, takeOver } = await dyingAt((fact) => fact?.$case === "splits");
    const submitJob = vi.spyOn(client, "submitJob");
    await expect(submit(2)).rejects.toMatchObject({ code: UNAVAILABLE });
    await takeOver();
    expect((await client.listJobs({ after: "" })).jobs).toEqual([]);
    await client.submitJob(submitJob.mock.calls[0]![0]);
    expect((await client.listJobs({ after: "" })).jobs).toMatchObject([{ maps: { total: 2 } }]);
  });

  test("sends no order that it has not stored", async () => {
    const { submit, launches } = await dyingAt((fact) => fact?.$case === "attempt");
    const [orders] = await Promise.allSettled([launches(), submit(1)]);
    expect(orders).toMatchObject({ reason: { code: UNAVAILABLE } });
  });

  test.for<[string, boolean, (fact: Fact["about"]) => boolean]>([
    ["before it commits", false, (fact) => fact?.$case === "job" && fact.value.outcome === "SUCCEEDED"],
    ["once it has published", true, (fact) => fact?.$case === "job" && fact.value.isCommitOver],
    ["once it has tidied up", true, (fact) => fact?.$case === "ended"],
  ])("%s leaves the next to end the job, once", async ([, isPublished, isFatal]) => {
    const { root, client, submit, launches, writePart, beat, ended, takeOver } = await dyingAt(isFatal);
    const job = await submit(1);
    const [attemptId] = await launches();
    await writePart(job, attemptId!);
    await beat([attemptReport(attemptId!)]).catch(() => {});
    const published = vi.fn(() => existsSync(job.output));
    const { historyFolder, successor } = await takeOver(published);

    expect(published).toHaveReturnedWith(isPublished);
    expect((await ended(job)).state).toBe("SUCCEEDED");
    expect((await client.listJobs({ after: "" })).jobs).toHaveLength(1);
    await successor.close();
    expect(await readdir(root)).toEqual([basename(job.output)]);
    expect(await readdir(job.output)).toEqual(["_SUCCESS", "part-m-00000"]);
    expect(await readdir(historyFolder)).toEqual([`${job.jobId}.jsonl`]);
  });

  test("leaves its history to a master with another folder, which gives other ids", async () => {
    let isDoomed = false;
    const { client, submit, ended, takeOver } = await dyingAt(() => isDoomed);
    const status = await ended(await submit(0));
    isDoomed = true;
    await expect(submit(0)).rejects.toThrow();
    const { historyFolder, successor } = await takeOver();
    expect((await client.listJobs({ after: "" })).jobs).toEqual([status]);
    expect((await client.newJob({})).jobId.split("_")[1]).not.toBe(status.jobId.split("_")[1]);
    await successor.close();
    expect(await readdir(historyFolder)).toEqual([`${status.jobId}.jsonl`]);
  });
});

test("only old job folders that belong to no job are swept from the staging folder", async () => {
  const folder = scratchFolder();
  const [abandoned, ...kept] = ["job_1_0001", "job_1_0002", "job_1_0003", "job_1_0004.output"];
  for (const name of [abandoned, ...kept]) {
    await mkdir(join(folder, name));
    if (name !== "job_1_0003") await utimes(join(folder, name), 1, 1);
  }
  await sweepStaging(new FileSystems().locate(folder), (jobId) => jobId === "job_1_0002", Date.now());
  expect(await readdir(folder)).toEqual(kept);
});

import { existsSync } from "node:fs";
import { readdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { silentLog } from "@tusker/rpc";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import type { JobSpec } from "../../src/job-tracker/index.js";
import { start } from "./daemon-rig.js";
import { attemptReport } from "./story.js";

describe("a job", () => {
  test("answers an open heartbeat, and is shown as done only once it is committed and cleared away", async () => {
    const { root, beat, launches, submit, writePart, ended } = await start();
    const open = launches();
    const job = await submit(1);
    const [attemptId] = await open;
    await writePart(job, attemptId!);
    const last = beat([attemptReport(attemptId!)]);
    expect((await ended(job)).state).toBe("SUCCEEDED");
    expect(await readdir(job.output)).toEqual(["_SUCCESS", "part-m-00000"]);
    expect(await readdir(root)).toEqual([`out-${job.jobId}`]);
    expect(await last).toEqual([{ $case: "forgetJob", value: job.jobId }]);
  });

  test("that is killed leaves nothing, even of what its attempt wrote last", async () => {
    const { root, client, beat, launches, submit, writePart, ended } = await start();
    const job = await submit(1);
    const [attemptId] = await launches();
    await client.killJob(job);
    expect(await beat()).toEqual([{ $case: "killAttempt", value: attemptId }]);
    await writePart(job, attemptId!);
    await beat([attemptReport(attemptId!, { state: "killed" })]);
    expect((await ended(job)).state).toBe("KILLED");
    expect(await readdir(root)).toEqual([]);
  });

  test("fails with the message of a commit that fails", async () => {
    const { root, submit, ended } = await start();
    const status = await ended(await submit(0, { output: scratchFolder() }));
    expect(status).toMatchObject({
      state: "FAILED",
      failure: expect.stringMatching(/output already exists/),
    });
    expect(await readdir(root)).toEqual([]);
  });

  test("tells waiting reducers and watchers of a finished map", async () => {
    const { client, beat, launches, submit } = await start();
    const { jobId } = await submit(1, { reducers: 1 });
    const [attemptId] = await launches();
    const { version } = await client.watchJob({ jobId, afterVersion: 0 });
    const waits = [client.mapOutputs({ jobId, from: 0 }), client.watchJob({ jobId, afterVersion: version })];
    await beat([attemptReport(attemptId!)]);
    expect(await Promise.all(waits)).toMatchObject([{ outputs: [{ attemptId }] }, { maps: { finished: 1 } }]);
  });

  test("notifies its URL when it ends, and again if that fails", async () => {
    const urls: string[] = [];
    const server = createServer();
    const delivered = new Promise<void>((resolve) =>
      server.on("request", (request, response) => {
        response.writeHead(urls.push(request.url!) === 1 ? 503 : 200).end();
        if (urls.length === 2) resolve();
      }),
    );
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/$jobId?is=$jobStatus`;
    const { jobId } = await (await start()).submit(0, {
      notification: { url, retries: 3, retryIntervalMs: 1 },
    });
    await delivered;
    expect(urls).toEqual([`/${jobId}?is=SUCCEEDED`, `/${jobId}?is=SUCCEEDED`]);
  });
});

describe("requests", () => {
  test.for<[Partial<JobSpec>, RegExp]>([
    [{ jobId: "../x" }, /not a job id/],
    [{ folder: "/no/such/folder" }, /cannot read its splits.index/],
    [{ folder: "/jobs", output: "/jobs/out" }, /output is inside/],
    [{ output: "hdfs:///out" }, /no hdfs file system/],
    [{ maxAttempts: 0 }, /at least 1 attempt/],
    [{ reduceSlowStart: Number.NaN }, /from 0 to 1/],
    [{ reducers: 4e9 }, /limit is 200000 tasks/],
    [{ name: "x".repeat(100_000) }, /limit is 64000/],
    [{ notification: { url: "file:///x", retries: 0, retryIntervalMs: 0 } }, /http/],
  ])("a bad submission is refused: $1", async ([fields, message]) => {
    const { client, submit } = await start();
    await expect(submit(1, fields)).rejects.toThrow(message);
    expect((await client.listJobs({ after: "" })).jobs).toEqual([]);
  });

  test("a submission that is repeated runs the job once, whether it still runs or has ended", async () => {
    const { client, submit, ended } = await start();
    await expect(client.submitJob(await submit(1))).resolves.toEqual({});
    const done = await submit(0);
    await ended(done);
    await expect(client.submitJob(done)).resolves.toEqual({});
    await expect(client.submitJob({ ...done, output: "/other" })).rejects.toThrow(/id of another job/);
    expect((await client.listJobs({ after: "" })).jobs).toHaveLength(2);
  });

  test("an unknown job is named in the error", async () => {
    const { client } = await start();
    const request = { jobId: "job_1_0001", afterVersion: 0, after: "", from: 0, priority: "LOW" as const };
    for (const method of [
      "watchJob",
      "listAttempts",
      "explainJob",
      "killJob",
      "setPriority",
      "mapOutputs",
    ] as const) {
      await expect(client[method](request)).rejects.toMatchObject({
        code: "UNKNOWN_JOB",
        message: expect.stringContaining("no job job_1_0001"),
      });
    }
  });

  test("a newer heartbeat ends the open one", async () => {
    const { beat } = await start();
    const older = beat();
    void beat();
    expect(await older).toEqual([]);
  });

  test("orders, attempts and jobs too many for one message come in pages", async () => {
    const { client, launches, submit } = await start({}, 12_000);
    const { jobId } = await submit(12_000);
    const launched = new Set<string>();
    while (launched.size < 12_000) for (const id of await launches()) launched.add(id);
    const listed: string[] = [];
    for (let after = "0"; after !== ""; ) {
      const page = await client.listAttempts({ jobId, after });
      listed.push(...page.attempts.map(({ attemptId }) => attemptId));
      after = page.next;
    }
    expect(listed).toEqual([...launched]);

    for (let count = 0; count < 15; count++) await submit(1, { name: "x".repeat(60_000) });
    const firstPage = await client.listJobs({ after: "" });
    const lastPage = await client.listJobs({ after: firstPage.next });
    expect([firstPage.jobs.length + lastPage.jobs.length, lastPage.next]).toEqual([16, ""]);
  });

  test("JobTrackers that start in the same millisecond give different ids", async () => {
    const clock = { now: () => 5, after: () => () => {} };
    const ids = await Promise.all(
      [1, 2].map(async () => (await (await start({ clock })).client.newJob({})).jobId),
    );
    expect(ids[0]).not.toBe(ids[1]);
  });
});

describe("history", () => {
  async function runOne({ submit, launches, writePart, beat, ended }: Awaited<ReturnType<typeof start>>) {
    const job = await submit(1);
    const [attemptId] = await launches();
    await writePart(job, attemptId!);
    await beat([attemptReport(attemptId!)]);
    return ended(job);
  }

  test("keeps the latest jobs and their attempts through a restart, and passes over a damaged file", async () => {
    const warnings: string[] = [];
    const log = { ...silentLog, warn: (_: unknown, message: string) => warnings.push(message) };
    const options = { historyFolder: scratchFolder(), settings: { retainedJobs: 2 }, log };
    const before = await start(options);
    const [dropped, , latest] = [await runOne(before), await runOne(before), await runOne(before)];
    await before.daemon.close();
    expect(existsSync(join(options.historyFolder, `${dropped.jobId}.jsonl`))).toBe(false);
    await writeFile(join(options.historyFolder, "job_1_0001.jsonl"), '{"version":2}\n');

    const { client } = await start(options);
    expect((await client.listJobs({ after: "" })).jobs).toHaveLength(2);
    expect(await client.watchJob({ jobId: latest.jobId, afterVersion: 0 })).toEqual(latest);
    const { attempts } = await client.listAttempts({ jobId: latest.jobId, after: "" });
    expect(attempts).toMatchObject([{ state: "succeeded", node: "a1", inputBytes: 128e6 }]);
    expect(warnings).toEqual([
      expect.stringMatching(/job_1_0001.jsonl is not that job's history in version 1/),
    ]);
  });

  test("without a folder, drops old jobs' attempts before their status", async () => {
    const cluster = await start({ settings: { retainedAttempts: 1 } });
    const [{ jobId }] = [await runOne(cluster), await runOne(cluster)];
    expect((await cluster.client.watchJob({ jobId, afterVersion: 0 })).state).toBe("SUCCEEDED");
    await expect(cluster.client.listAttempts({ jobId, after: "" })).rejects.toThrow(/no longer in memory/);
  });
});

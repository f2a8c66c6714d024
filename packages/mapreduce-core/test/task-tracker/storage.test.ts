import { closeSync, existsSync, mkdirSync, openSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { FileSystems } from "@tusker/filesystem";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { JOB_FILES, resourceHash } from "../../src/job-folder.js";
import { JobStore } from "../../src/task-tracker/job-store.js";
import { LogExpiry } from "../../src/task-tracker/log-expiry.js";
import { OutputCapture } from "../../src/task-tracker/output-capture.js";
import { StoredLogs } from "../../src/task-tracker/task-logs.js";

test("resources are fetched once, and refused if they changed after submission", async () => {
  const root = scratchFolder();
  const folder = join(root, "submitted");
  mkdirSync(folder);
  for (const name of Object.values(JOB_FILES)) writeFileSync(join(folder, name), "x");
  const resources = Object.fromEntries(
    Object.values(JOB_FILES).map((name) => [name, resourceHash(Buffer.from("x"))]),
  );
  const store = new JobStore(join(root, "jobs"), new FileSystems());
  const local = await store.localise({ jobId: "job_1_0001", folder, resources });

  writeFileSync(join(folder, JOB_FILES.bundle), "altered");
  expect(await store.localise({ jobId: "job_1_0001", folder, resources })).toBe(local);
  await expect(store.localise({ jobId: "job_1_0002", folder, resources })).rejects.toThrow("has changed");
  await store.forget("job_1_0001");
  expect(existsSync(local)).toBe(false);
});

test("an id that is a path is refused", async () => {
  const folder = scratchFolder();
  const store = new JobStore(folder, new FileSystems());
  expect(() => store.mapOutputPath("../attempt_1_0001_m_000000_0")).toThrow("not an attempt id");
  await expect(store.forget("..")).rejects.toThrow("not a job id");
  await expect(text(new StoredLogs(folder).read("../../x"))).rejects.toThrow("not an attempt id");
});

test("logs keep an attempt's end, and only the latest jobs", async () => {
  const folder = scratchFolder();
  const logs = new StoredLogs(folder, { attemptBytes: 2, ageMs: 10_000, jobs: 1 });
  for (const piece of ["ab", "cd", "e"]) logs.append("attempt_1_0001_m_000000_0", Buffer.from(piece));
  expect(await text(logs.read("attempt_1_0001_m_000000_0"))).toBe("cde");

  for (const job of [1, 2, 3]) {
    logs.append(`attempt_1_000${job}_m_000000_0`, Buffer.from("x"));
    utimesSync(join(folder, `job_1_000${job}`), job, job);
  }
  await logs.jobEnded("job_1_0003", 4000);
  expect(readdirSync(folder)).toEqual(["job_1_0003"]);
});

test("logs expire by age, and by the cluster's jobs since theirs ended, wherever those ran", () => {
  const expiry = new LogExpiry({ attemptBytes: 1, ageMs: 10_000, jobs: 100 });
  expect(expiry.jobEnded("job_1_5002", 0)).toEqual([]);
  expect(expiry.jobEnded("job_1_5101", 0)).toEqual([]);
  expect(expiry.jobEnded("job_1_5102", 0)).toEqual(["job_1_5002"]);
  expect(expiry.jobEnded("job_1_5001", 1)).toEqual([]);
  expect(expiry.jobEnded("job_2_9000", 1)).toEqual([]);
  expect(expiry.jobEnded("job_2_9001", 10_001)).toEqual(["job_1_5101", "job_1_5102"]);
});

test("a closed capture does not read the file that has its descriptor next", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "other"), "not a log");
  const capture = new OutputCapture(folder);
  capture.close();
  const other = openSync(join(folder, "other"), "r");
  expect([...capture.collect()]).toEqual([]);
  closeSync(other);
});

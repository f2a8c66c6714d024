import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { submitJob } from "../../src/client/submit-job.js";

test("the notification URL goes to the JobTracker, and into no file", async () => {
  const stagingFolder = scratchFolder();
  const jobTracker = {
    newJob: async () => ({ jobId: "job_1_0001", mapSlots: 1, reduceSlots: 1 }),
    submitJob: vi.fn(),
  };
  const job = { name: "job", code: Buffer.from(""), sourceMap: Buffer.from("") };
  const url = "http://localhost/done?token=secret";
  await submitJob({ jobTracker, fileSystems: new FileSystems(), stagingFolder }, job, {
    inputs: [],
    settings: { notificationUrl: url },
  });

  const { folder, notification } = jobTracker.submitJob.mock.calls[0]![0];
  expect(notification.url).toBe(url);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(files.join()).toContain("sortBufferBytes");
  expect(files.join()).not.toContain("secret");
});

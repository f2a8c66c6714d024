import { FileSystems } from "@tusker/filesystem";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { AttemptRunner } from "../../src/task-tracker/attempt-runner.js";

test("a reducer that freezes while it waits is no longer idle once it is answered, so it can time out", async () => {
  const folder = scratchFolder();
  const frozen = {
    send() {},
    request(_order, onEvent) {
      onEvent({ kind: "needMapOutputs", from: 0 });
      onEvent({ kind: "progress", progress: { progress: 0, status: "", idle: true, unreachableMaps: [] } });
      return new Promise(() => {});
    },
  };
  const path = () => folder;
  const workshop = {
    fileSystems: new FileSystems(),
    jobTracker: { mapOutputs: async () => ({ outputs: [] }) },
    pool: { take: () => ({ process: frozen }) },
    store: { localise: path, attemptFolder: path, mapOutputPath: path, linkSideFiles() {} },
  };
  const job = { jobId: "job_1_0001", output: `${folder}/out` };
  const launch = { attemptId: "attempt_1_0001_r_000000_0", kind: "reduce", job };
  const reports: boolean[] = [];
  void new AttemptRunner(workshop as never, launch as never).run(({ idle }) => reports.push(idle));
  await vi.waitFor(() => expect(reports).toEqual([true, false]), { timeout: 60_000 });
});

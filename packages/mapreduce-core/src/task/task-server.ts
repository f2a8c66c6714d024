import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SortMemory } from "../collect/collector.js";
import type { Job } from "../job/define-job.js";
import { JOB_FILES } from "../job-folder.js";
import type { JobManifest } from "../manifest.js";
import { PagePool } from "../shuffle/page-pool.js";
import { startAttempt } from "./attempt.js";
import { countProcessUse } from "./attempt-counters.js";
import { explainFailure } from "./failure.js";
import { HelperThread } from "./helper-thread.js";
import type { ConnectTask, TaskConnections } from "./host.js";
import { loadJob } from "./load-job.js";
import { runMapTask } from "./map-task.js";
import { die, dieWithParent } from "./parent-watch.js";
import { runReduceTask } from "./reduce-task.js";
import { Reporter } from "./reporter.js";
import type {
  FromTask,
  JobDescription,
  MapOutputSource,
  TaskOrder,
  TaskResult,
  ToTask,
} from "./umbilical.js";

/** A task process: runs one job's attempts, one at a time, until its parent goes away. */
export function serveTasks(connect: ConnectTask): void {
  // A job's imports must not mistake this process for one that talks to them.
  const send: (message: FromTask) => void = process.send!.bind(process);
  delete process.send;

  let hostConfig: unknown;
  // Not `process.ppid`, which is another's if the parent has died already.
  let parentPid: number;
  let latestOrder: TaskOrder | undefined;
  let connections: Promise<TaskConnections>;
  let jobFolder: string | undefined;
  let job: Job | undefined;
  let manifest: JobManifest | undefined;
  let helper: HelperThread | undefined;
  let sortMemory: SortMemory | undefined;
  let shuffleMemory: PagePool | undefined;
  let onMapOutputs: (attemptId: string, outputs: readonly MapOutputSource[]) => void = () => {};

  function fail(error: unknown): void {
    send({ kind: "failed", failure: explainFailure(error, jobFolder, latestOrder) });
  }

  async function describe(folder: string): Promise<JobDescription> {
    jobFolder = folder;
    job = await loadJob(folder);
    return { name: job.name, reducers: job.reducers };
  }

  async function run(order: TaskOrder): Promise<TaskResult> {
    const cpuBefore = process.cpuUsage();
    latestOrder = order;
    jobFolder = order.jobFolder;
    process.chdir(order.workFolder);
    if (manifest === undefined) dieWithParent(parentPid);
    manifest ??= JSON.parse(readFileSync(join(jobFolder, JOB_FILES.manifest), "utf8")) as JobManifest;
    const { sortBufferBytes, spillFraction, shuffleBufferBytes } = manifest.settings;
    job ??= await loadJob(jobFolder);
    const attempt = startAttempt({
      order,
      manifest,
      job,
      connections: await connections,
      reporter: new Reporter((progress) => send({ kind: "progress", progress })),
      helper: () => (helper ??= new HelperThread(hostConfig)),
      sortMemory: () => (sortMemory ??= new SortMemory(sortBufferBytes, spillFraction)),
      shuffleMemory: () => (shuffleMemory ??= new PagePool(shuffleBufferBytes, sortMemory?.main.shared)),
      mapOutputs: (from) =>
        new Promise((resolve) => {
          onMapOutputs = (attemptId, outputs) => attemptId === order.task.attemptId && resolve(outputs);
          send({ kind: "needMapOutputs", from });
        }),
    });
    let outputChecksum = 0;
    if (order.task.kind === "map") outputChecksum = await runMapTask(attempt);
    else await runReduceTask(attempt);
    const failure = attempt.guard?.close();
    await attempt.files.close();
    countProcessUse(attempt.counters, cpuBefore);
    if (attempt.combiner) {
      attempt.count("COMBINE_INPUT_RECORDS", attempt.combiner.valuesIn);
      attempt.count("COMBINE_OUTPUT_RECORDS", attempt.combiner.valuesOut);
    }
    // The tracker deletes the work folder, and a thread that is still starting needs a current directory.
    process.chdir(jobFolder);
    return {
      counters: [...attempt.counters.list(), ...attempt.userCounters.list()],
      outputChecksum,
      failure,
    };
  }

  process.on("disconnect", die);
  process.on("uncaughtException", fail);
  process.on("message", (message: ToTask) => {
    if (message.kind === "connect") {
      ({ hostConfig, parentPid } = message);
      connections = (async () => connect(hostConfig))();
      // The first task reports it.
      connections.catch(() => {});
    } else if (message.kind === "mapOutputs") {
      onMapOutputs(message.attemptId, message.outputs);
    } else {
      const work = message.kind === "run" ? run(message.order) : describe(message.jobFolder);
      work.then((result) => send({ kind: "done", result }), fail);
    }
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SortMemory } from "../collect/collector.js";
import type { Failure } from "../generated/job.js";
import type { Job } from "../job/define-job.js";
import { JOB_FILES } from "../job-folder.js";
import { runPresortedTask } from "../joins/presorted-task.js";
import type { JobManifest } from "../manifest.js";
import { layoutOf } from "../order/job-layout.js";
import { mergeCompared } from "../order/merge-compared.js";
import type { FileRun } from "../runs/run.js";
import { PagePool } from "../shuffle/page-pool.js";
import type { StreamingJob } from "../streaming/streaming-job.js";
import { type Attempt, type AttemptSupplies, startAttempt } from "./attempt.js";
import { countProcessUse } from "./attempt-counters.js";
import { explainFailure } from "./failure.js";
import { jobOfTask } from "./job-of-task.js";
import { loadJob } from "./load-job.js";
import { runMapTask } from "./map-task.js";
import { runReduceTask } from "./reduce-task.js";
import type { JobDescription, TaskOrder, TaskResult } from "./umbilical.js";

/** An attempt's ways to the world outside its process. */
export type AttemptLinks = Pick<
  AttemptSupplies,
  "connections" | "reporter" | "helper" | "mapOutputs" | "guard"
>;

/** Runs one job's attempts in this process, one at a time. Its code and its buffers are kept between them. */
export class TaskRunner {
  #jobFolder: string | undefined;
  #order: TaskOrder | undefined;
  #job: Job | undefined;
  #manifest: JobManifest | undefined;
  #sortMemory: SortMemory | undefined;
  #shuffleMemory: PagePool | undefined;

  async describe(jobFolder: string): Promise<JobDescription> {
    this.#jobFolder = jobFolder;
    const job = await loadJob(jobFolder);
    this.#job = job;
    return { name: job.name, reducers: job.reducers, layout: layoutOf(job) };
  }

  /** Merges a finished job's keyed parts by its `compare`. */
  async mergeParts(jobFolder: string, parts: readonly FileRun[]): Promise<FileRun> {
    this.#jobFolder = jobFolder;
    return mergeCompared(await loadJob(jobFolder), parts, jobFolder);
  }

  /** `link` is called once the job has loaded, so that connecting overlaps with that. */
  async run(order: TaskOrder, link: () => AttemptLinks | Promise<AttemptLinks>): Promise<TaskResult> {
    const cpuBefore = process.cpuUsage();
    const { jobFolder } = order;
    this.#order = order;
    this.#jobFolder = jobFolder;
    process.chdir(order.workFolder);
    this.#manifest ??= JSON.parse(readFileSync(join(jobFolder, JOB_FILES.manifest), "utf8")) as JobManifest;
    this.#job ??= await loadJob(jobFolder);
    const { sortBufferBytes, spillFraction, shuffleBufferBytes } = this.#manifest.settings;
    const attempt = startAttempt({
      ...(await link()),
      order,
      manifest: this.#manifest,
      job: jobOfTask(this.#job, this.#manifest, order.task),
      sortMemory: () => (this.#sortMemory ??= new SortMemory(sortBufferBytes, spillFraction)),
      shuffleMemory: () =>
        (this.#shuffleMemory ??= new PagePool(shuffleBufferBytes, this.#sortMemory?.main.shared)),
    });
    let outputChecksum = 0;
    if (this.#manifest.streaming) outputChecksum = await runStreamingTask(attempt, this.#manifest.streaming);
    else if (attempt.job.presorted) await runPresortedTask(attempt);
    else if (order.task.kind === "map") outputChecksum = await runMapTask(attempt);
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
      hotKeys: attempt.hotKeys,
      failure,
    };
  }

  explain(error: unknown): Failure {
    return explainFailure(error, this.#jobFolder, this.#order);
  }
}

async function runStreamingTask(attempt: Attempt, job: StreamingJob): Promise<number> {
  const { StreamingTask } = await import("../streaming/streaming-task.js");
  return new StreamingTask(attempt, job).run();
}

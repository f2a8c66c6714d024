import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeChain } from "../chain/steps.js";
import { SortMemory } from "../collect/collector.js";
import type { Failure } from "../generated/job.js";
import type { Job } from "../job/define-job.js";
import { JOB_FILES } from "../job-folder.js";
import type { JobManifest } from "../manifest.js";
import { layoutOf } from "../order/job-layout.js";
import { mergeCompared } from "../order/merge-compared.js";
import type { FileRun } from "../runs/run.js";
import { PagePool } from "../shuffle/page-pool.js";
import type { AttemptSupplies } from "./attempt.js";
import { explainFailure } from "./failure.js";
import { runAttempt } from "./run-attempt.js";
import type { JobDescription, TaskOrder, TaskResult } from "./umbilical.js";
import { loadChain, loadJob } from "./user-code/load-job.js";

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
    const { jobs, step } = await loadChain(jobFolder);
    const job = jobs[step]!;
    this.#job = job;
    return { ...describeChain(jobs), name: job.name, reducers: job.reducers, layout: layoutOf(job) };
  }

  /** Merges a finished job's keyed parts by its `compare`. */
  async mergeParts(jobFolder: string, parts: readonly FileRun[]): Promise<FileRun> {
    this.#jobFolder = jobFolder;
    return mergeCompared(await loadJob(jobFolder), parts, jobFolder);
  }

  /** `link` is called once the job has loaded, so that connecting overlaps with that. */
  async run(order: TaskOrder, link: () => AttemptLinks | Promise<AttemptLinks>): Promise<TaskResult> {
    const { jobFolder } = order;
    this.#order = order;
    this.#jobFolder = jobFolder;
    process.chdir(order.workFolder);
    this.#manifest ??= JSON.parse(readFileSync(join(jobFolder, JOB_FILES.manifest), "utf8")) as JobManifest;
    this.#job ??= await loadJob(jobFolder);
    const { sortBufferBytes, spillFraction, shuffleBufferBytes } = this.#manifest.settings;
    const result = await runAttempt({
      ...(await link()),
      order,
      manifest: this.#manifest,
      job: this.#job,
      sortMemory: () => (this.#sortMemory ??= new SortMemory(sortBufferBytes, spillFraction)),
      shuffleMemory: () =>
        (this.#shuffleMemory ??= new PagePool(shuffleBufferBytes, this.#sortMemory?.main.shared)),
    });
    // The tracker deletes the work folder, and a thread that is still starting needs a current directory.
    process.chdir(jobFolder);
    return result;
  }

  explain(error: unknown): Failure {
    return explainFailure(error, this.#jobFolder, this.#order);
  }
}

import { mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type FileSystems, formatLocation } from "@tusker/filesystem";
import { type Clock, errorMessage, type Log, sleep } from "@tusker/rpc";
import { readTracedCall } from "../bad-records/call-trace.js";
import type { JobSpec } from "../generated/job.js";
import type { Launch } from "../generated/job_tracker.js";
import type { JobTrackerClient } from "../job-tracker-client.js";
import type { TaskOrder, TaskProgress, TaskResult } from "../task/umbilical.js";
import { crashFailure } from "./crash.js";
import type { Outcome } from "./executor.js";
import type { JobStore } from "./job-store.js";
import type { ProcessPool } from "./process-pool.js";
import type { TaskLogs } from "./task-logs.js";
import type { TaskProcess } from "./task-process.js";

const RETRY_DELAY_MS = 500;

/** What a tracker's attempts share. */
export interface Workshop {
  readonly node: string;
  readonly clock: Clock;
  readonly jobTracker: JobTrackerClient;
  readonly fileSystems: FileSystems;
  readonly store: JobStore;
  readonly pool: ProcessPool;
  readonly logs: TaskLogs;
  readonly log: Log;
}

/** Sees one attempt through, in a task process. */
export class AttemptRunner {
  readonly #workshop: Workshop;
  readonly #launch: Launch;
  readonly #job: JobSpec;
  readonly #over = new AbortController();
  #process: TaskProcess | undefined;

  constructor(workshop: Workshop, launch: Launch) {
    this.#workshop = workshop;
    this.#launch = launch;
    this.#job = launch.job!;
  }

  /** Never rejects. After a failure, the process is gone before this resolves. */
  async run(onProgress: (progress: TaskProgress) => void): Promise<Outcome<TaskResult>> {
    try {
      return await this.#runInProcess(onProgress);
    } catch (error) {
      await this.#process?.close();
      return { failure: { message: `On ${this.#workshop.node}: ${errorMessage(error)}`, culprit: "" } };
    } finally {
      this.#process = undefined;
      this.#over.abort();
    }
  }

  kill(): void {
    this.#over.abort();
    void this.#process?.kill();
  }

  collectOutput(): void {
    const { logs, log } = this.#workshop;
    try {
      for (const bytes of this.#process?.output.collect() ?? []) logs.append(this.#launch.attemptId, bytes);
    } catch (error) {
      // On a full disk, the attempt's own outcome is the news.
      log.error({ error: errorMessage(error) }, "Could not keep a task's log");
    }
  }

  async removeScratch(): Promise<void> {
    await rm(this.#workshop.store.attemptFolder(this.#launch.attemptId), { recursive: true, force: true });
  }

  async removeMapOutput(): Promise<void> {
    await rm(this.#workshop.store.mapOutputPath(this.#launch.attemptId), { force: true });
  }

  async #runInProcess(onProgress: (progress: TaskProgress) => void): Promise<Outcome<TaskResult>> {
    const { pool, store } = this.#workshop;
    // Taken first, so that a new process starts while the job's resources arrive.
    const taken = pool.take(this.#job);
    const { process } = taken;
    this.#process = process;
    const order = this.#order(await store.localise(this.#job));
    mkdirSync(order.workFolder, { recursive: true });
    const checkSideFiles = await store.linkSideFiles(this.#job, order.workFolder, this.#over.signal);

    let latest: TaskProgress | undefined;
    // Its wait is over until it says otherwise, or one that froze while it waited would never time out.
    const endWait = (): void => {
      if (latest?.idle) onProgress({ ...latest, idle: false });
    };
    const outcome = await process.request<TaskResult>({ kind: "run", order }, (event) => {
      if (event.kind === "progress") {
        latest = event.progress;
        onProgress(latest);
      } else void this.#relayMapOutputs(process, event.from).then(endWait);
    });
    const reusable = "result" in outcome && !this.#over.signal.aborted;
    if (!reusable) await process.kill();
    this.collectOutput();
    process.output.clear();
    await checkSideFiles?.();
    if (reusable) pool.giveBack(taken);
    else await process.close();
    if (!order.skipping || "result" in outcome || !outcome.failure.crash) return outcome;
    return {
      failure: crashFailure({ ...outcome.failure.crash, call: await readTracedCall(order.scratchFolder) }),
    };
  }

  #order(jobFolder: string): TaskOrder {
    const { node, store, fileSystems } = this.#workshop;
    const { attemptId, kind, index, skipping } = this.#launch;
    const { jobId, reducers, output, overwrite } = this.#job;
    const { fs, path } = fileSystems.locate(output);
    const scratchFolder = store.attemptFolder(attemptId);
    return {
      task: { jobId, attemptId, kind, index, attempt: Number(attemptId.split("_").at(-1)) },
      node,
      jobFolder,
      scratchFolder,
      workFolder: join(scratchFolder, "work"),
      mapOutputPath: store.mapOutputPath(attemptId),
      reducers,
      skipping,
      outputFolder: formatLocation(fs, fs.committer({ path, jobId, overwrite }).attemptFolder(attemptId)),
    };
  }

  /** Tasks hold no credential for the JobTracker, so their tracker asks for them. */
  async #relayMapOutputs(process: TaskProcess, from: number): Promise<void> {
    const { jobTracker, node, store, clock } = this.#workshop;
    const { signal } = this.#over;
    while (!signal.aborted) {
      try {
        const reply = await jobTracker.mapOutputs({ jobId: this.#job.jobId, from }, { signal });
        const outputs = reply.outputs.map((output) => ({
          ...output,
          path: output.node === node ? store.mapOutputPath(output.attemptId) : undefined,
        }));
        return process.send({ kind: "mapOutputs", attemptId: this.#launch.attemptId, outputs });
      } catch {
        // The heartbeat reports an outage, and brings the order to stop if the job is gone.
        if (!signal.aborted) await sleep(clock, RETRY_DELAY_MS);
      }
    }
  }
}

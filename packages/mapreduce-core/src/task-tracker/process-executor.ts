import { every } from "@tusker/rpc";
import type { Launch } from "../generated/job_tracker.js";
import type { TaskResult } from "../task/umbilical.js";
import { AttemptRunner, type Workshop } from "./attempt-runner.js";
import { Chores } from "./chores.js";
import type { AttemptExecutor, AttemptWatch, Outcome } from "./executor.js";

const LOG_INTERVAL_MS = 200;

/** Runs attempts in child processes, with their files on this machine's disk. */
export class ProcessExecutor implements AttemptExecutor {
  readonly #workshop: Workshop;
  readonly #chores: Chores;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.#chores = new Chores(workshop.log);
  }

  async run(launch: Launch, { signal, onProgress }: AttemptWatch): Promise<Outcome<TaskResult>> {
    const runner = new AttemptRunner(this.#workshop, launch);
    signal.addEventListener("abort", () => runner.kill());
    const stopCollecting = every(this.#workshop.clock, LOG_INTERVAL_MS, () => runner.collectOutput());
    const outcome = await runner.run(onProgress);
    stopCollecting();
    const failed = "failure" in outcome;
    const tidied = this.#chores.start("remove an attempt's files", async () => {
      await Promise.all([runner.removeScratch(), failed && runner.removeMapOutput()]);
    });
    // The next task may need the room.
    if (failed) await tidied;
    return outcome;
  }

  async forgetJob(jobId: string): Promise<void> {
    const { pool, store, logs, clock } = this.#workshop;
    await this.#chores.finished();
    await Promise.all([pool.forgetJob(jobId), store.forget(jobId), logs.jobEnded(jobId, clock.now())]);
    // Not as soon as a spare is taken: its successor's start would compete with the task.
    pool.warmUp();
  }

  async forgetAll(): Promise<void> {
    await Promise.all([this.#chores.finished(), this.#workshop.pool.forgetAll()]);
    await this.#workshop.store.clear();
  }
}

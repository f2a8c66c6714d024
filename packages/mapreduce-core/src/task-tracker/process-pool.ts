import type { JobSpec } from "../generated/job.js";
import { JOB_FILES } from "../job-folder.js";
import { type TaskHost, TaskProcess } from "./task-process.js";

export interface ProcessPoolOptions {
  readonly host: TaskHost;
  readonly folder: string;
  /** The most processes that wait for their job's next task. */
  readonly idleMax: number;
  /** How many processes are kept ready for the next job. */
  readonly spares: number;
}

/** A process that belongs to a job, because it has run, or is about to run, that job's code. */
export interface JobProcess {
  readonly process: TaskProcess;
  readonly job: JobSpec;
  tasksRun: number;
}

/** A process that has loaded a bundle, and run no task. */
export interface LoadedProcess {
  readonly process: TaskProcess;
  readonly bundleHash: string;
}

type Spare = Partial<LoadedProcess> & Pick<LoadedProcess, "process">;

/** Hands out task processes. One is reused within a job, and never across jobs. */
export class ProcessPool {
  readonly #options: ProcessPoolOptions;
  /** Started ahead of need, and so far nobody's. */
  #spares: Spare[] = [];
  /** The longest idle first. */
  #idle: JobProcess[] = [];
  readonly #closing = new Set<Promise<void>>();

  constructor(options: ProcessPoolOptions) {
    this.#options = options;
  }

  /** Starts processes until enough are spare. */
  warmUp(spares = this.#options.spares): void {
    while (this.#spares.length < spares) this.#spares.push({ process: new TaskProcess(this.#options) });
  }

  adopt(loaded: LoadedProcess): void {
    this.#spares.unshift(loaded);
  }

  take(job: JobSpec): JobProcess {
    this.#dropIdle(({ process }) => !process.alive);
    this.#dropSpares(({ process }) => !process.alive);
    const reusable = this.#idle.findLastIndex((idle) => idle.job.jobId === job.jobId);
    if (reusable >= 0) return this.#idle.splice(reusable, 1)[0]!;
    const suits = ({ bundleHash }: Spare): boolean =>
      job.taskHeapMb === 0 && (bundleHash === undefined || bundleHash === job.resources[JOB_FILES.bundle]);
    const spare = this.#spares.find(suits);
    this.#spares = this.#spares.filter((other) => other !== spare);
    return {
      process: spare?.process ?? new TaskProcess({ ...this.#options, heapMb: job.taskHeapMb }),
      job,
      tasksRun: 0,
    };
  }

  /** Takes back a process whose task succeeded. After a failure, a process's state is anyone's guess. */
  giveBack(used: JobProcess): void {
    if (++used.tasksRun === used.job.tasksPerProcess) this.#close(used.process);
    else this.#idle.push(used);
    if (this.#idle.length > this.#options.idleMax) this.#close(this.#idle.shift()!.process);
  }

  async forgetJob(jobId: string): Promise<void> {
    this.#dropIdle(({ job }) => job.jobId === jobId);
    await Promise.all(this.#closing);
  }

  async forgetAll(): Promise<void> {
    this.#dropIdle(() => true);
    await Promise.all(this.#closing);
  }

  close(): Promise<void> {
    this.#dropSpares(() => true);
    return this.forgetAll();
  }

  #dropIdle(unwanted: (idle: JobProcess) => boolean): void {
    for (const { process } of this.#idle.filter(unwanted)) this.#close(process);
    this.#idle = this.#idle.filter((idle) => !unwanted(idle));
  }

  #dropSpares(unwanted: (spare: Spare) => boolean): void {
    for (const { process } of this.#spares.filter(unwanted)) this.#close(process);
    this.#spares = this.#spares.filter((spare) => !unwanted(spare));
  }

  #close(process: TaskProcess): void {
    const closed: Promise<void> = process.close().finally(() => this.#closing.delete(closed));
    this.#closing.add(closed);
  }
}

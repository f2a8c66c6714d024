/** The messages between a task process and the process that started it. */
import type { ChainDescription } from "../chain/steps.js";
import type { Counter, Failure, HotKey, Skipping } from "../generated/job.js";
import type { MapOutput } from "../generated/job_tracker.js";
import type { TaskIdentity } from "../job/context.js";
import type { JobLayout } from "../order/job-layout.js";
import type { FileRun } from "../runs/run.js";

export interface TaskOrder {
  readonly task: TaskIdentity;
  readonly node: string;
  /** The job's resources, on this disk. */
  readonly jobFolder: string;
  /** The attempt's own, which the tracker deletes afterwards. */
  readonly scratchFolder: string;
  /** The current directory of the user's code. */
  readonly workFolder: string;
  readonly mapOutputPath: string;
  readonly reducers: number;
  /** The location of the folder for this attempt's part file. */
  readonly outputFolder: string;
  readonly skipping?: Skipping | undefined;
}

export interface TaskProgress {
  readonly progress: number;
  readonly status: string;
  /** A reducer that has fetched all there is, and waits for more maps. */
  readonly idle: boolean;
  readonly unreachableMaps: string[];
}

export interface TaskResult {
  readonly counters: Counter[];
  readonly outputChecksum: number;
  readonly hotKeys: HotKey[];
  /** The first of the records that the task set aside. */
  readonly failure?: Failure | undefined;
}

/** What a client must know of a job, and can learn only by running its file. */
export interface JobDescription extends ChainDescription {
  readonly name: string | undefined;
  readonly reducers: number | undefined;
  readonly layout: JobLayout;
}

/** A map output, with its path if it is on the reducer's own node. */
export type MapOutputSource = MapOutput & { readonly path: string | undefined };

export type ToTask =
  | { readonly kind: "connect"; readonly hostConfig: unknown; readonly parentPid: number }
  | { readonly kind: "describe"; readonly jobFolder: string }
  | { readonly kind: "mergeParts"; readonly jobFolder: string; readonly parts: readonly FileRun[] }
  | { readonly kind: "run"; readonly order: TaskOrder }
  | { readonly kind: "mapOutputs"; readonly attemptId: string; readonly outputs: readonly MapOutputSource[] };

export type FromTask =
  | { readonly kind: "progress"; readonly progress: TaskProgress }
  | { readonly kind: "needMapOutputs"; readonly from: number }
  | { readonly kind: "done"; readonly result: TaskResult | JobDescription | FileRun }
  | { readonly kind: "failed"; readonly failure: Failure };

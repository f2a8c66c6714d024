import { type CallGuard, guardFor } from "../bad-records/call-guard.js";
import type { SortMemory } from "../collect/collector.js";
import { Counters, TASK_COUNTERS } from "../counters.js";
import type { HotKey } from "../generated/job.js";
import type { Job } from "../job/define-job.js";
import type { JobManifest } from "../manifest.js";
import { keyOrderOf } from "../order/job-order.js";
import { Combiner } from "../records/combiner.js";
import type { KeyOrder } from "../records/key-order.js";
import type { RunSetOptions } from "../runs/run-set.js";
import type { PagePool } from "../shuffle/page-pool.js";
import { countFileBytes } from "./attempt-counters.js";
import type { TaskConnections } from "./host.js";
import { AttemptFiles } from "./output/attempt-files.js";
import type { HelperThread } from "./process/helper-thread.js";
import type { Reporter } from "./reporter.js";
import type { MapOutputSource, TaskOrder } from "./umbilical.js";
import { UserCounters } from "./user-code/user-counters.js";

/** What the process supplies to a task. */
export interface AttemptSupplies {
  readonly order: TaskOrder;
  readonly job: Job;
  readonly manifest: JobManifest;
  readonly connections: TaskConnections;
  readonly reporter: Reporter;
  readonly helper: () => HelperThread;
  readonly sortMemory: () => SortMemory;
  readonly shuffleMemory: () => PagePool;
  /** Waits for the job's map outputs past the first `from`. */
  readonly mapOutputs: (from: number) => Promise<readonly MapOutputSource[]>;
  /** Left out, the attempt makes its own if it needs one. */
  readonly guard?: CallGuard | undefined;
}

/** One try at a task: all that its map or reduce code works with. */
export interface Attempt extends AttemptSupplies {
  /** The built-in ones. */
  readonly counters: Counters;
  readonly userCounters: UserCounters;
  readonly combiner: Combiner | undefined;
  /** Filled by a reducer. */
  readonly hotKeys: HotKey[];
  readonly keyOrder: KeyOrder;
  readonly files: AttemptFiles;
  /** Adds to one of the built-in counters. */
  count(name: string, by: number): void;
  mergeOptions(partitions: number): RunSetOptions;
}

export function startAttempt(supplies: AttemptSupplies): Attempt {
  const { job, order, manifest, reporter } = supplies;
  const counters = new Counters();
  const combiner =
    job.combine && (manifest.settings.combines || !job.reduce) ? new Combiner(job.combine) : undefined;
  const keyOrder = keyOrderOf(job, manifest.boundaries);
  const attempt: Attempt = {
    ...supplies,
    counters,
    userCounters: new UserCounters(),
    combiner,
    hotKeys: [],
    keyOrder,
    files: new AttemptFiles(supplies, (bytes) =>
      countFileBytes(counters, order.outputFolder, "WRITTEN", bytes),
    ),
    count: (name, by) => counters.add(TASK_COUNTERS, name, by),
    mergeOptions: (partitions) => ({
      folder: order.scratchFolder,
      partitions,
      factor: manifest.settings.mergeFactor,
      compress: manifest.settings.compressMapOutput,
      combiner,
      keyOrder,
      onProgress: () => reporter.progressed(),
    }),
  };
  return { ...attempt, guard: supplies.guard ?? guardFor(attempt) };
}

import type { CounterTable, GivenParams, Pair } from "@tusker/mapreduce-core/job";

export interface RunOptions {
  /** Files, folders or globs. */
  readonly inputs: readonly string[];
  /** A folder for the part files. Left out, the result comes back as `records`. */
  readonly output?: string | undefined;
  readonly overwrite?: boolean | undefined;
  /** What the job finds in `context.params`, as strings. */
  readonly params?: GivenParams | undefined;
  /** By the names that `-D` takes, such as `{ "job.reducers": 4 }`. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  /** Side files, each `PATH` or `PATH#NAME`. */
  readonly files?: readonly string[] | undefined;
  readonly archives?: readonly string[] | undefined;
  /** A cluster's folder. Defaults to `TUSKER_CLUSTER`; without either, the job runs embedded. */
  readonly cluster?: string | undefined;
  /** Kills the job, after which `runJob` rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: JobProgress) => void) | undefined;
  /** Takes what an embedded job logs, which otherwise goes to stderr. */
  readonly onLog?: ((bytes: Uint8Array) => void) | undefined;
}

export interface JobProgress {
  readonly jobId: string;
  readonly name: string;
  /** From 0 to 1. */
  readonly map: number;
  readonly reduce: number;
}

export interface JobReport {
  readonly jobId: string;
  readonly name: string;
  readonly counters: CounterTable;
}

export interface RunResult<P = Pair> {
  /** In the order in which `tusker run` would print them. Empty if there is an output folder. */
  readonly records: P[];
  /** Summed over a chain. */
  readonly counters: CounterTable;
  /** One for each job of a chain. */
  readonly jobs: readonly JobReport[];
}

import type { CounterTable, Pair } from "../job/data.js";
import type { GivenParams } from "../params.js";

/** A job with named inputs takes an array for each. */
export type TestRecords<R = unknown> = readonly R[] | Readonly<Record<string, readonly unknown[]>>;

export interface TestOptions {
  /** What the job finds in `context.params`, as strings. */
  readonly params?: GivenParams;
  /** How many maps share each array. Defaults to 1. */
  readonly maps?: number;
  /** For a job that does not set its own. Defaults to 1. */
  readonly reducers?: number;
  /** The rows of each of the job's tables, by the name of its file. */
  readonly tables?: Readonly<Record<string, readonly unknown[]>>;
}

export interface TestResult<P = Pair> {
  /** In the order in which `tusker run` would print them. */
  readonly records: P[];
  /** Summed over a chain. */
  readonly counters: CounterTable;
}

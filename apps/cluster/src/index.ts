// What `import … from "tusker"` gives a program. A job gets `job.ts` under that name, and nothing of this.
import type {
  Emits,
  Job,
  Key,
  Pair,
  TestOptions,
  TestRecords,
  TestResult,
  Value,
} from "@tusker/mapreduce-core/job";
import type { MapFileOptions, MapFileTable } from "./library/map-file-types.js";
import type { RunOptions, RunResult } from "./library/types.js";

export * from "./job.js";
export type * from "./library/map-file-types.js";
export type * from "./library/types.js";

type RecordOf<J> = J extends Pick<Job<infer R>, "input"> ? R : unknown;
type PairOf<J> = J extends Emits<infer K, infer V> ? [key: K, value: V] : Pair;

/** Runs the job or chain that a file exports, embedded or on a cluster. Rejects if it does not succeed. */
export async function runJob<P extends Pair = Pair>(
  file: string | URL,
  options: RunOptions,
): Promise<RunResult<P>> {
  return (await import("./library/run-job.js")).runJob(file, options) as Promise<RunResult<P>>;
}

/** Runs a job or a chain on an array of records, in this process, for a unit test. */
export function testJob<J extends Emits<Key, Value>>(
  job: J,
  records: TestRecords<RecordOf<J>>,
  options?: TestOptions,
): Promise<TestResult<PairOf<J>>>;
export function testJob(
  chain: readonly object[],
  records: TestRecords,
  options?: TestOptions,
): Promise<TestResult>;
export async function testJob(
  job: unknown,
  records: TestRecords,
  options?: TestOptions,
): Promise<TestResult> {
  return (await import("./library/test-job.js")).testJob(job, records, options);
}

/** Opens the output folder of a job with `mapFileOutput`, to look keys up in it. */
export async function openMapFiles<K extends Key = string, V extends Value = string>(
  location: string,
  options?: MapFileOptions,
): Promise<MapFileTable<K, V>> {
  return (await import("./library/open-map-files.js")).openMapFiles(location, options);
}

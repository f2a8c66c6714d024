/** Which keys count as hot, and which of those held their job up. */
import { counterValue, TASK_COUNTERS } from "./counters.js";
import type { HotKey } from "./generated/job.js";
import type { JobStatus } from "./generated/job_tracker.js";

const KEYS_KEPT_MAX = 5;
const COSTLY_VALUES_MIN = 500_000;
const COSTLY_BYTES_MIN = 32 << 20;
const COSTLY_MILLIS_MIN = 500;
/** A reducer with this many times an even share of the input is one that the others wait for. */
const OVERLOAD_MIN = 1.25;
/** With less than this much of its reducer's input, a key is not what overloads it. */
const SHARE_OF_REDUCER_MIN = 1 / 3;

type Cost = Pick<HotKey, "values" | "bytes" | "millis">;

/** Below all of these, a key costs too little time to matter, whatever its share. */
export function isCostly(values: number, bytes: number, millis: number): boolean {
  return values >= COSTLY_VALUES_MIN || bytes >= COSTLY_BYTES_MIN || millis >= COSTLY_MILLIS_MIN;
}

/** The few that are worth keeping, hottest first. */
export function hottest<Key extends Cost>(keys: readonly Key[]): Key[] {
  const heat = ({ values, bytes, millis }: Cost): number =>
    Math.max(values / COSTLY_VALUES_MIN, bytes / COSTLY_BYTES_MIN, millis / COSTLY_MILLIS_MIN);
  return keys.toSorted((a, b) => heat(b) - heat(a)).slice(0, KEYS_KEPT_MAX);
}

export interface SkewingKey extends HotKey {
  /** Of all that the reducers took in, from 0 to 1. */
  readonly shareOfValues: number;
  readonly shareOfBytes: number;
}

type Outcome = Pick<JobStatus, "hotKeys" | "counters" | "reduces" | "submittedMs" | "finishedMs">;

/** The hot keys of a finished job that made it slower than its reducers' number allowed. */
export function skewingKeys({ hotKeys, counters, reduces, submittedMs, finishedMs }: Outcome): SkewingKey[] {
  const values = counterValue(counters, TASK_COUNTERS, "REDUCE_INPUT_RECORDS");
  const bytes = counterValue(counters, TASK_COUNTERS, "REDUCE_INPUT_VALUE_BYTES");
  const reducers = reduces!.total;
  const overloads = (ofKey: number, ofReducer: number, ofAll: number): boolean =>
    reducers > 1
      ? ofReducer >= (OVERLOAD_MIN * ofAll) / reducers && ofKey >= SHARE_OF_REDUCER_MIN * ofReducer
      : ofKey > ofAll / 2;
  return hotKeys
    .filter(
      (key) =>
        overloads(key.values, key.reducerValues, values) ||
        overloads(key.bytes, key.reducerBytes, bytes) ||
        key.millis > (finishedMs - submittedMs) / 2,
    )
    .map((key) => ({ ...key, shareOfValues: key.values / values, shareOfBytes: key.bytes / bytes }));
}

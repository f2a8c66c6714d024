import { BAD_RECORD_COUNTERS, overLimit } from "../../bad-records/limit.js";
import { TASK_COUNTERS } from "../../counters.js";
import type { Failure } from "../../generated/job.js";
import type { Job } from "./job.js";

/** Why the job fails, if its tasks together have set too many records aside. `example` is the latest task's. */
export function tooManyBadRecords({ counters, spec }: Job, example: Failure | undefined): string | undefined {
  if (!example) return undefined;
  const { maxBadRecords = 0 } = spec;
  const total = Object.values(BAD_RECORD_COUNTERS).reduce(
    (sum, name) => sum + counters.total(TASK_COUNTERS, name),
    0,
  );
  return total > maxBadRecords ? `${overLimit(maxBadRecords)} One of them:\n${example.message}` : undefined;
}

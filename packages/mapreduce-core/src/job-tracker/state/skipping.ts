/**
 * Skipping mode. After a crash or a hang, a task's next attempts trace their calls, so the next crash
 * names its record. When two have named the same one, a job that allows bad records leaves it out.
 * All of this follows from the task's failures, oldest first.
 */
import type { Failure, JobSpec, Skip, Skipping } from "../../generated/job.js";

/** Each costs two runs of the task, and travels with every later launch. */
const SKIPS_PER_TASK_MAX = 100;

type Allowance = Pick<JobSpec, "maxBadRecords">;

/** What a task's next attempt is told. */
export function skippingFor(failures: readonly Failure[], spec: Allowance): Skipping | undefined {
  return failures.some(({ crash }) => crash) ? { skips: review(failures, spec).skips } : undefined;
}

/** Those up to the latest skip are forgiven: their cause is out of the way. */
export function failuresThatCount(failures: readonly Failure[], spec: Allowance): Failure[] {
  return review(failures, spec).counted;
}

function review(
  failures: readonly Failure[],
  { maxBadRecords = 0 }: Allowance,
): { skips: Skip[]; counted: Failure[] } {
  const skips: Skip[] = [];
  let counted: Failure[] = [];
  for (const failure of failures) {
    const { cause, call } = failure.crash ?? {};
    // One crash may be the machine's doing, whichever record it fell on.
    const isConfirmed = call && counted.some(({ crash }) => crash?.call?.ordinal === call.ordinal);
    const isNew =
      call && !skips.some(({ ordinal, culprit }) => ordinal === call.ordinal && culprit === call.culprit);
    if (isConfirmed && isNew && skips.length < Math.min(maxBadRecords, SKIPS_PER_TASK_MAX)) {
      skips.push({ ordinal: call.ordinal, culprit: call.culprit, cause: cause! });
      counted = [];
    } else counted.push(failure);
  }
  return { skips, counted };
}

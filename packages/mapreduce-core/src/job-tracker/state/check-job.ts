import { JobSpec, type SplitSummary } from "../../generated/job.js";
import { isJobId } from "../../ids.js";
import { clip, invalidJob } from "../errors.js";

/** The spec travels in every launch order. */
const SPEC_BYTES_MAX = 64_000;

export function checkSpec(spec: JobSpec): void {
  const problem = problemOf(spec);
  if (problem) throw invalidJob(problem);
}

function problemOf(spec: JobSpec): string | undefined {
  const bytes = JobSpec.encode(spec).finish().length;
  if (bytes > SPEC_BYTES_MAX) {
    return `its name, paths and resource names take ${bytes} bytes, and the limit is ${SPEC_BYTES_MAX}. Shorten them.`;
  }
  if (!isJobId(spec.jobId)) return `"${clip(spec.jobId, 80)}" is not a job id. Ask NewJob for one.`;
  if (spec.folder === "") return "it names no folder for its resources.";
  if (spec.output === "") return "it names no output folder.";
  if (spec.maxAttempts < 1) return "each task needs at least 1 attempt.";
  if (!(spec.reduceSlowStart >= 0 && spec.reduceSlowStart <= 1)) {
    return `the reducers' slow start is ${spec.reduceSlowStart}, but must be from 0 to 1.`;
  }
  if (
    ![spec.mapFailuresPercent, spec.reduceFailuresPercent].every((percent) => percent >= 0 && percent <= 100)
  ) {
    return "the tasks that may fail must be from 0 to 100 percent.";
  }
  if (spec.notification && !/^https?:\/\/./i.test(spec.notification.url)) {
    return "its notification URL must start with http:// or https://.";
  }
  return undefined;
}

export function checkSize({ reducers }: JobSpec, splits: readonly SplitSummary[], tasksMax: number): void {
  if (splits.length + reducers <= tasksMax) return;
  throw invalidJob(
    `it has ${splits.length} maps and ${reducers} reducers, and the limit is ${tasksMax} tasks. ` +
      "Use larger splits or fewer reducers.",
  );
}

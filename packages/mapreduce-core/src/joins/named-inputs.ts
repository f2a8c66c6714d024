import { JobError } from "../errors.js";
import { isInput } from "../formats/check-formats.js";
import type { Job } from "../job/define-job.js";
import { partitionsByRange } from "../order/job-order.js";
import { isPlainObject } from "../records/types.js";
import { cogroup, taggingMap, withoutEmit } from "./cogroup.js";

const INPUT_NAME = /^[A-Za-z][\w-]*$/;

export function areSources(value: unknown, isFunction: (value: unknown) => boolean): boolean {
  if (!isPlainObject(value) || Object.keys(value).length === 0) return false;
  return Object.entries(value).every(
    ([name, source]) =>
      INPUT_NAME.test(name) &&
      isPlainObject(source) &&
      isInput(source.input) &&
      (source.map === undefined || isFunction(source.map)),
  );
}

/** Refuses the fields of a job that are each right, but do not go with its named inputs, or need some. */
export function checkInputFields(job: Job): void {
  const { inputs, join, presorted } = job;
  if (!inputs) {
    if (join || presorted) throw new JobError('A join needs "inputs": { NAME: source(FORMAT, MAP), … }.');
    return;
  }
  if (job.input || job.map) {
    throw new JobError('A job with "inputs" has no "input" or "map": each input has its own, in source().');
  }
  if (presorted && partitionsByRange(job)) {
    throw new JobError(
      'A presorted job keeps the parts of its inputs, so it cannot have "totalOrder", nor "compare" without ' +
        'the "partition" that they were written with.',
    );
  }
  if (!join) return;
  if (job.combine || job.groupBy) throw new JobError('A join cannot have "combine" or "groupBy".');
  if (!["inner", "left", "outer"].includes(join.type)) {
    throw new JobError('A join\'s "type" must be "inner", "left" or "outer".');
  }
  if (join.stream !== undefined && !Object.hasOwn(inputs, join.stream)) {
    throw new JobError(`A join's "stream" must name one of its inputs: ${Object.keys(inputs).join(", ")}.`);
  }
}

/** The order in which a job's inputs are read, and so in which a key's values arrive. */
export function inputNames({ inputs = {}, join }: Job): string[] {
  return Object.keys(inputs).sort((a, b) => Number(a === join?.stream) - Number(b === join?.stream));
}

/** The `input` and `map` of one task that reads the input `name`. */
export function readerOf({ inputs, join }: Job, name: string): Job {
  const { input, map } = inputs![name]!;
  if (join) return { input, map: taggingMap(map, Object.keys(inputs!).indexOf(name)) };
  return map ? { input, map } : { input };
}

/** A job with named inputs as a task sees it: an ordinary one, which reads the input `name`, if any. */
export function asOrdinaryJob(job: Job, name: string | undefined): Job {
  const { inputs, join } = job;
  if (!inputs) return job;
  return {
    ...job,
    ...(name !== undefined && readerOf(job, name)),
    ...(join && {
      reduce: cogroup(Object.keys(inputs), join),
      setup: withoutEmit(job.setup),
      cleanup: withoutEmit(job.cleanup),
    }),
  };
}

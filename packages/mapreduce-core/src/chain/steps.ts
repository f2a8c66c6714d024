import { JobError } from "../errors.js";
import type { Job } from "../job/define-job.js";
import { binary } from "../job/inputs.js";
import { binaryOutput } from "../job/outputs.js";
import { RESULT_OF } from "../job/result-of.js";
import type { TableDefinition } from "../job/table.js";

/** Each job of a chain has a bundle of its own: the same code, and this export with its place. */
export const STEP_EXPORT = "__tuskerStep";

/** What a client must know of a whole chain. A single job is a chain of one. */
export interface ChainDescription {
  readonly steps: number;
  /** The side files that its tables need. */
  readonly tables: readonly string[];
  /** Some job has a `combine` that it could do without. */
  readonly mayCombine: boolean;
}

export function describeChain(jobs: readonly Job[]): ChainDescription {
  const tables = jobs.flatMap((job) => (job.tables ?? []) as readonly TableDefinition[]);
  return {
    steps: jobs.length,
    tables: [...new Set(tables.map(({ file }) => file))],
    mayCombine: jobs.some(({ combine, reduce }) => combine && reduce),
  };
}

/** Gives each job the formats that join it to its neighbours. Throws if one has asked for others. */
export function linkSteps(jobs: readonly Job[]): Job[] {
  return jobs.map((job, step) => {
    const isLast = step === jobs.length - 1;
    if (!isLast && job.output) {
      throw new JobError(
        `Job ${step + 1} of the chain has an output, but its result goes to the next job. Remove it.`,
      );
    }
    if (step > 0 && !readsResultOf(jobs[step - 1]!, job)) {
      throw new JobError(
        `Job ${step + 1} of the chain reads the result of job ${step}. Set its input to resultOf(that job), or reorder the chain.`,
      );
    }
    return { ...job, ...(step > 0 && { input: binary() }), ...(!isLast && { output: binaryOutput() }) };
  });
}

function readsResultOf(previous: Job, job: Job): boolean {
  if (job.inputs) return false;
  if (!job.input) return true;
  const expected: unknown = Reflect.get(job.input, RESULT_OF);
  // A job that follows itself cannot name itself.
  return expected === previous || (expected !== undefined && job === previous);
}

import { JobError } from "../errors.js";
import type { Job } from "../job/define-job.js";

/** Refuses the fields of a job that are each right, but contradict one another. */
export function checkOrderFields({ order, compare, partition, totalOrder }: Job): void {
  if (order && compare) {
    throw new JobError('A job cannot have both "order" and "compare". Let compare give the direction too.');
  }
  if (partition && totalOrder) {
    throw new JobError(
      'A job cannot have both "partition" and "totalOrder", which chooses the parts itself.',
    );
  }
  if (partition && partition.length > 2) {
    throw new JobError(
      "A job's partition takes (key, reducers), and no value: all values of a key go to one reducer.",
    );
  }
}

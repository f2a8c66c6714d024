import type { Job } from "../job/define-job.js";
import type { Attempt } from "../task/attempt.js";
import { groupSubject } from "./subjects.js";

type Reduce = NonNullable<Job["reduce"]>;

/** A group is set aside whole: there is no telling which of its values was at fault. */
export function guardReduce(reduce: Reduce, { guard, manifest }: Attempt): Reduce {
  if (!guard) return reduce;
  return (key, values, context) =>
    guard.call(groupSubject(key, manifest), () => reduce(key, values, context));
}

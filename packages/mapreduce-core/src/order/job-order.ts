import type { Job } from "../job/define-job.js";
import type { KeyOrder, Partitioner } from "../records/key-order.js";
import { type GroupEnd, leadingPartsEnd, partitionOfLeadingParts, samePrefix } from "../records/key-parts.js";
import { type Boundaries, comparedRangePartitioner, rangePartitioner } from "./ranges.js";
import { groupComparer, keyComparer, userPartitioner } from "./user-order.js";

export type OrderFields = Pick<Job, "groupBy" | "order" | "partition" | "compare" | "totalOrder">;

/** A hash would send keys that differ, and yet compare equal, to different reducers. */
export function partitionsByRange({ totalOrder, compare, partition, groupBy }: OrderFields): boolean {
  return totalOrder || (compare !== undefined && partition === undefined && groupBy === undefined);
}

/** `boundaries` are there if the job {@link partitionsByRange} among several reducers. */
export function keyOrderOf(job: OrderFields, boundaries?: Boundaries): KeyOrder {
  const { groupBy, order, compare } = job;
  return {
    partitioner: boundaries ? byRange(job, boundaries) : byKey(job),
    descending: order?.includes("desc") ? order.map((direction) => direction === "desc") : undefined,
    comparer: compare && keyComparer(compare, groupBy),
    sameGroup: groupBy ? samePrefix(groupEndOf(job)) : undefined,
  };
}

function byKey({ partition, groupBy }: OrderFields): Partitioner | undefined {
  if (partition) return userPartitioner(partition);
  if (!groupBy) return undefined;
  return (keys, start, end, partitions) => partitionOfLeadingParts(keys, start, end, partitions, groupBy);
}

function byRange(job: OrderFields, boundaries: Boundaries): Partitioner {
  const { compare, groupBy } = job;
  if (!compare) return rangePartitioner(boundaries, groupEndOf(job));
  return comparedRangePartitioner(boundaries, groupComparer(compare, groupBy));
}

function groupEndOf({ groupBy }: OrderFields): GroupEnd {
  return groupBy ? (keys, start, end) => leadingPartsEnd(keys, start, end, groupBy) : (_, __, end) => end;
}

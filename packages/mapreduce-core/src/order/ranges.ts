import type { Comparer, Partitioner } from "../records/key-order.js";
import type { GroupEnd } from "../records/key-parts.js";
import { compareBytes, Memory } from "../records/memory.js";

/** The encoded key, in hex, at which each part but the first starts. */
export type Boundaries = readonly string[];

/** Sends each group to the part whose range of keys holds it. */
export function rangePartitioner(boundaries: Boundaries, groupEnd: GroupEnd): Partitioner {
  const starts = boundaries.map(memoryOf);
  const ends = starts.map((start) => groupEnd(start, 0, start.bytes.length));
  return (keys, start, end) => {
    const prefixEnd = groupEnd(keys, start, end);
    return countWhile(
      starts.length,
      (i) => compareBytes(starts[i]!, 0, ends[i]!, keys, start, prefixEnd) <= 0,
    );
  };
}

/** The same, for groups in a comparer's order. */
export function comparedRangePartitioner(boundaries: Boundaries, groupComparer: Comparer): Partitioner {
  const starts = boundaries.map(memoryOf).map((start) => groupComparer.decode(start, 0, start.bytes.length));
  return (keys, start, end) => {
    const key = groupComparer.decode(keys, start, end);
    return countWhile(starts.length, (i) => groupComparer.compare(starts[i], key) <= 0);
  };
}

function memoryOf(hex: string): Memory {
  return Memory.of(Buffer.from(hex, "hex"));
}

/** How many of `count` indexes `holds` for, given that those come first. */
function countWhile(count: number, holds: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

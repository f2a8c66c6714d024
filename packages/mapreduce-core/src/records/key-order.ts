import type { KeyBytes } from "./groups.js";
import type { Memory } from "./memory.js";

/** Says which of `partitions` an encoded key goes to. Called on the thread that emits. */
export type Partitioner = (keys: Memory, start: number, end: number, partitions: number) => number;

/** An order that the keys' bytes do not give. Each key is decoded once for many comparisons. */
export interface Comparer<Decoded = unknown> {
  decode(keys: Memory, start: number, end: number): Decoded;
  compare(a: Decoded, b: Decoded): number;
}

/** Says whether `next` is reduced in the same call as `first`, which sorts before it. */
export type SameGroup = (first: KeyBytes, next: KeyBytes) => boolean;

/** How keys are partitioned, sorted and grouped. Each part that is left out goes by the whole key's bytes. */
export interface KeyOrder {
  readonly partitioner?: Partitioner | undefined;
  /** Which of a key's parts sort from high to low. */
  readonly descending?: readonly boolean[] | undefined;
  readonly comparer?: Comparer | undefined;
  readonly sameGroup?: SameGroup | undefined;
}

export function comparesEqual(comparer: Comparer): SameGroup {
  return (a, b) =>
    comparer.compare(
      comparer.decode(a.keys, a.keyStart, a.keyEnd),
      comparer.decode(b.keys, b.keyStart, b.keyEnd),
    ) === 0;
}

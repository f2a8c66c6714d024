/**
 * A key's next seven bytes and its length as two signed integers, high then low, that compare as
 * the keys do. Sort and merge compare these, and look at the keys themselves only on a tie.
 */
import type { Memory } from "./memory.js";

export const PREFIX_BYTES = 7;
/** Flipping this bit turns unsigned order into signed order, and back. */
export const SIGN_BIT = 1 << 31;

export function prefixHigh({ view }: Memory, at: number, length: number): number {
  const word = view.getInt32(at);
  return (length >= 4 ? word : word & ~(-1 >>> (8 * length))) ^ SIGN_BIT;
}

export function prefixLow({ view }: Memory, at: number, length: number): number {
  if (length <= 4) return length ^ SIGN_BIT;
  const word = view.getInt32(at + 4);
  if (length > PREFIX_BYTES) return ((word & ~0xff) | (PREFIX_BYTES + 1)) ^ SIGN_BIT;
  return ((word & ~(-1 >>> (8 * (length - 4)))) | length) ^ SIGN_BIT;
}

/** If so, equal prefixes mean equal keys. */
export function prefixIsWhole(low: number): boolean {
  return (low & 0xff) <= PREFIX_BYTES;
}

/** Works on the parts of an encoded key without decoding them. A key that is no tuple has one part. */
import type { ByteWriter } from "./byte-writer.js";
import type { SameGroup } from "./key-order.js";
import { DESCENDING_TAG_MIN, END, isText, NUMBER, partitionOf, TUPLE, terminate, writeKey } from "./keys.js";
import { compareBytes, type Memory } from "./memory.js";

/** Makes the `descending` parts of the key from `start` to the end of `out` sort from high to low. */
export function reverseParts(out: ByteWriter, start: number, descending: readonly boolean[]): void {
  const tag = out.memory.view.getUint8(start);
  if (tag === TUPLE) {
    const { view } = out.memory;
    for (let i = 0, at = start + 1; i < descending.length && view.getUint8(at) !== END; i++) {
      const end = partEnd(view, at);
      if (descending[i]) invert(view, at, end);
      at = end;
    }
  } else if (descending[0]) {
    // Without its ending, a string would still sort before the strings that it starts.
    if (isText(tag)) terminate(out, start + 1);
    invert(out.memory.view, start, out.length);
  }
}

/** Replaces the content of `out` with a key as it is sorted. */
export function encodeKey(out: ByteWriter, key: unknown, descending?: readonly boolean[]): void {
  out.length = 0;
  writeKey(out, key);
  if (descending) reverseParts(out, 0, descending);
}

/** Where the first `parts` parts of a key end. */
export function leadingPartsEnd({ view }: Memory, start: number, end: number, parts: number): number {
  if (view.getUint8(start) !== TUPLE) return end;
  let at = start + 1;
  for (let i = 0; i < parts && view.getUint8(at) !== END; i++) at = partEnd(view, at);
  return at;
}

/** Where the bytes that name a key's group end. */
export type GroupEnd = (keys: Memory, start: number, end: number) => number;

export function samePrefix(groupEnd: GroupEnd): SameGroup {
  return (a, b) => {
    const aEnd = groupEnd(a.keys, a.keyStart, a.keyEnd);
    const bEnd = groupEnd(b.keys, b.keyStart, b.keyEnd);
    return compareBytes(a.keys, a.keyStart, aEnd, b.keys, b.keyStart, bEnd) === 0;
  };
}

/** Hashes a key's first `parts` parts. One ascending part goes where it would as a whole key. */
export function partitionOfLeadingParts(
  keys: Memory,
  start: number,
  end: number,
  partitions: number,
  parts: number,
): number {
  const groupEnd = leadingPartsEnd(keys, start, end, parts);
  if (parts > 1 || groupEnd === end) return partitionOf(keys, start, groupEnd, partitions);
  const endingBytes = isText(keys.view.getUint8(start + 1)) ? 1 : 0;
  return partitionOf(keys, start + 1, groupEnd - endingBytes, partitions);
}

/** `flip` is all ones within a descending part. */
function partEnd(
  view: DataView,
  start: number,
  flip = view.getUint8(start) < DESCENDING_TAG_MIN ? 0 : 0xff,
): number {
  const tag = view.getUint8(start) ^ flip;
  let at = start + 1;
  if (tag === NUMBER) return at + 9 + (view.getUint8(at + 8) ^ flip);
  if (tag === TUPLE) while ((view.getUint8(at) ^ flip) !== END) at = partEnd(view, at, flip);
  else if (isText(tag)) while ((view.getUint8(at) ^ flip) !== END) at++;
  else return at;
  return at + 1;
}

export function invert(view: DataView, start: number, end: number): void {
  for (let at = start; at < end; at++) view.setUint8(at, ~view.getUint8(at));
}

import { compareBytes, Memory } from "./memory.js";
import { readText } from "./read-text.js";

const SLOTS = 1 << 10;

const slots: ({ readonly bytes: Memory; readonly name: string } | undefined)[] = new Array(SLOTS).fill(
  undefined,
);
/** What last missed each slot. Names that are really data seldom miss twice running, and so displace nothing. */
const lastMisses = new Int32Array(SLOTS);

/**
 * Decodes the name of an object's field. A fresh string would have to be found in the engine's
 * table of names each time that it is used as one; a string that is used again has been already.
 */
export function readFieldName(memory: Memory, start: number, end: number): string {
  const { view } = memory;
  let hash = 1;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + view.getUint8(at)) | 0;
  const slot = hash & (SLOTS - 1);
  const known = slots[slot];
  if (known && compareBytes(known.bytes, 0, known.bytes.bytes.length, memory, start, end) === 0)
    return known.name;
  const name = readText(memory, start, end);
  if (lastMisses[slot] === hash)
    slots[slot] = { bytes: Memory.of(new Uint8Array(memory.bytes.subarray(start, end))), name };
  lastMisses[slot] = hash;
  return name;
}

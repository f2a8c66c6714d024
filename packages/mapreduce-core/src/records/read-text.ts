import type { Memory } from "./memory.js";

/** Up to this length, the runtime's decoder costs more to call than it saves. */
const LOOPED_BYTES_MAX = 16;
/** An array of each length, to spread into `fromCharCode`. */
const units = Array.from({ length: LOOPED_BYTES_MAX + 1 }, (_, length) => Array.from({ length }, () => 0));

/** Decodes UTF-8 that is known to be valid. */
export function readText({ view, bytes }: Memory, start: number, end: number): string {
  const length = end - start;
  if (length <= LOOPED_BYTES_MAX) {
    const codes = units[length]!;
    let allBits = 0;
    for (let i = 0; i < length; i++) allBits |= codes[i] = view.getUint8(start + i);
    if (allBits < 0x80) return String.fromCharCode.apply(null, codes);
  }
  return bytes.toString(undefined, start, end);
}

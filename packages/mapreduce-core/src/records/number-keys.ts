/**
 * Numbers and bigints in one byte order: the greatest double that is not above the key, with its
 * bits arranged to sort, then the length and big-endian bytes of what a bigint has beyond it.
 */
import { JobError } from "../errors.js";
import type { ByteWriter } from "./byte-writer.js";
import type { Memory } from "./memory.js";
import { unsupportedKey } from "./types.js";

const SIGN_BIT = 1 << 31;
const bits = new DataView(new ArrayBuffer(8));

export function writeNumberKey(out: ByteWriter, key: number): void {
  if (Number.isNaN(key)) throw unsupportedKey(key);
  out.reserve(9);
  const { view } = out.memory;
  // Adding zero makes -0 and 0 one key.
  bits.setFloat64(0, key + 0);
  const high = bits.getInt32(0);
  const flipIfNegative = high >> 31;
  view.setInt32(out.length, high ^ (flipIfNegative | SIGN_BIT));
  view.setInt32(out.length + 4, bits.getInt32(4) ^ flipIfNegative);
  view.setUint8(out.length + 8, 0);
  out.length += 9;
}

export function writeBigIntKey(out: ByteWriter, key: bigint): void {
  const nearest = Number(key);
  const floor = nearest > key ? doubleBelow(nearest) : nearest;
  if (!Number.isFinite(floor) || !Number.isFinite(nearest)) {
    throw new JobError("A bigint key must lie within ±10^308. Use its digits as a string instead.");
  }
  writeNumberKey(out, floor);
  const excess = key - BigInt(floor);
  if (excess === 0n) return;
  const hex = excess.toString(16);
  const excessBytes = Buffer.from(hex.length % 2 === 0 ? hex : `0${hex}`, "hex");
  out.memory.view.setUint8(out.length - 1, excessBytes.length);
  out.writeBytes(excessBytes);
}

export function numberKeyEnd({ view }: Memory, at: number): number {
  return at + 9 + view.getUint8(at + 8);
}

export function readNumberKey(memory: Memory, at: number): number | bigint {
  const high = memory.view.getInt32(at);
  const flipIfNegative = ~high >> 31;
  bits.setInt32(0, high ^ (flipIfNegative | SIGN_BIT));
  bits.setInt32(4, memory.view.getInt32(at + 4) ^ flipIfNegative);
  const floor = bits.getFloat64(0);
  const end = numberKeyEnd(memory, at);
  if (end > at + 9) return BigInt(floor) + BigInt(`0x${memory.bytes.toString("hex", at + 9, end)}`);
  return printsWrongDigits(floor) ? BigInt(floor) : floor;
}

/** 2^60 is a double, yet prints as 1152921504606847000: as a number it would corrupt an id. */
function printsWrongDigits(value: number): boolean {
  const magnitude = Math.abs(value);
  return magnitude > Number.MAX_SAFE_INTEGER && magnitude < 1e21 && BigInt(String(value)) !== BigInt(value);
}

function doubleBelow(value: number): number {
  bits.setFloat64(0, value);
  bits.setBigInt64(0, bits.getBigInt64(0) + (value > 0 ? -1n : 1n));
  return bits.getFloat64(0);
}

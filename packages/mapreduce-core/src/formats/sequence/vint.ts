/** Hadoop's variable-length integers: one byte from -112 to 127, or a marker and then one to eight. */
import type { ByteWriter } from "../../records/byte-writer.js";

const SINGLE_BYTE_MIN = -112;
const NEGATIVE_MARKER = -120;

export function vintBytes(view: DataView, at: number): number {
  const first = view.getInt8(at);
  if (first >= SINGLE_BYTE_MIN) return 1;
  return 1 + (first < NEGATIVE_MARKER ? NEGATIVE_MARKER : SINGLE_BYTE_MIN) - first;
}

export function readVlong(view: DataView, at: number): number | bigint {
  const first = view.getInt8(at);
  if (first >= SINGLE_BYTE_MIN) return first;
  let bits = 0n;
  for (let i = 1; i < vintBytes(view, at); i++) bits = (bits << 8n) | BigInt(view.getUint8(at + i));
  return exactInteger(first < NEGATIVE_MARKER ? ~bits : bits);
}

export function writeVlong(out: ByteWriter, value: number | bigint): void {
  if (value >= SINGLE_BYTE_MIN && value <= 127) {
    out.writeByte(Number(value));
    return;
  }
  const digits: number[] = [];
  for (let bits = value < 0 ? ~BigInt(value) : BigInt(value); bits > 0n; bits >>= 8n)
    digits.unshift(Number(bits & 0xffn));
  out.writeByte((value < 0 ? NEGATIVE_MARKER : SINGLE_BYTE_MIN) - digits.length);
  for (const digit of digits) out.writeByte(digit);
}

export function exactInteger(value: bigint): number | bigint {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

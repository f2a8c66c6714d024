/** Keys are read several words at a time, which may reach this far past their last byte. */
export const READ_SLACK_BYTES = 16;

/**
 * One stretch of bytes under both views. Records are passed around as a `Memory` and two offsets:
 * a `Buffer` for each would cost more than all else that is done to it.
 */
export class Memory {
  readonly bytes: Buffer;
  readonly view: DataView;

  constructor(buffer: ArrayBufferLike, start = 0, length = buffer.byteLength - start) {
    this.bytes = Buffer.from(buffer, start, length);
    this.view = new DataView(buffer, start, length);
  }

  static allocate(length: number): Memory {
    return new Memory(new ArrayBuffer(length + READ_SLACK_BYTES));
  }

  static of(bytes: Uint8Array): Memory {
    return new Memory(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}

/** Below this, a call into the runtime costs more than the loop that it saves. */
const NATIVE_COPY_BYTES_MIN = 512;

/** Returns the offset in `to` after the copy. The two stretches must not overlap. */
export function copyBytes(from: Memory, start: number, end: number, to: Memory, at: number): number {
  const length = end - start;
  const source = from.view;
  const target = to.view;
  if (length >= NATIVE_COPY_BYTES_MIN) {
    copyChunk(from.bytes.subarray(start, end), to.bytes, at);
  } else if (length >= 8) {
    const last = length - 8;
    for (let i = 0; i < last; i += 8) copyEight(source, start + i, target, at + i);
    copyEight(source, start + last, target, at + last);
  } else if (length >= 4) {
    target.setInt32(at, source.getInt32(start, true), true);
    target.setInt32(at + length - 4, source.getInt32(end - 4, true), true);
  } else {
    for (let i = 0; i < length; i++) target.setUint8(at + i, source.getUint8(start + i));
  }
  return at + length;
}

export const SHORT_BYTES_MAX = 16;

/** Copies `SHORT_BYTES_MAX` bytes, for a caller that needs at most that many and has room on both sides. */
export function copyShort(source: DataView, from: number, target: DataView, to: number): void {
  target.setInt32(to, source.getInt32(from, true), true);
  target.setInt32(to + 4, source.getInt32(from + 4, true), true);
  target.setInt32(to + 8, source.getInt32(from + 8, true), true);
  target.setInt32(to + 12, source.getInt32(from + 12, true), true);
}

/** `fill` is a plain memcpy. `set` and `copy` go byte by byte in shared memory, unless it happens to be aligned. */
export function copyChunk(chunk: Uint8Array, to: Buffer, at: number): void {
  if (chunk.length > 0) to.fill(chunk, at, at + chunk.length);
}

/** A double is the widest thing that JavaScript moves, and every one but NaN keeps its bits. */
function copyEight(source: DataView, from: number, target: DataView, to: number): void {
  const double = source.getFloat64(from, true);
  if (Number.isNaN(double)) target.setBigInt64(to, source.getBigInt64(from));
  else target.setFloat64(to, double, true);
}

/** Keys are encoded so that this order is key order: it serves sort, merge and grouping alike. */
export function compareBytes(
  a: Memory,
  aAt: number,
  aEnd: number,
  b: Memory,
  bAt: number,
  bEnd: number,
): number {
  const aView = a.view;
  const bView = b.view;
  const shared = Math.min(aEnd - aAt, bEnd - bAt);
  let i = 0;
  while (i + 4 <= shared && aView.getInt32(aAt + i, true) === bView.getInt32(bAt + i, true)) i += 4;
  for (; i < shared; i++) {
    const difference = aView.getUint8(aAt + i) - bView.getUint8(bAt + i);
    if (difference !== 0) return difference;
  }
  return aEnd - aAt - (bEnd - bAt);
}

/** Key prefixes are read a word at a time, which may reach this far past a key's last byte. */
export const READ_SLACK_BYTES = 8;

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
const NATIVE_COPY_BYTES_MIN = 256;

/** Returns the offset in `to` after the copy. The two stretches must not overlap. */
export function copyBytes(from: Memory, start: number, end: number, to: Memory, at: number): number {
  const length = end - start;
  if (length >= NATIVE_COPY_BYTES_MIN) return at + from.bytes.copy(to.bytes, at, start, end);
  const source = from.view;
  const target = to.view;
  if (length < 4) {
    for (let i = 0; i < length; i++) target.setUint8(at + i, source.getUint8(start + i));
    return at + length;
  }
  const last = length - 4;
  for (let i = 0; i < last; i += 4) target.setInt32(at + i, source.getInt32(start + i, true), true);
  target.setInt32(at + last, source.getInt32(start + last, true), true);
  return at + length;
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

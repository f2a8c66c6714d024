import { ByteWriter } from "../records/byte-writer.js";
import { CombineError, type Combiner } from "../records/combiner.js";
import type { Groups } from "../records/groups.js";
import type { Memory } from "../records/memory.js";
import { valueEnd, writeValue } from "../records/values.js";
import { type ByteSink, ENTRY_HEADER_BYTES, FRAME_HEADER_BYTES, sealFrame } from "./frames.js";

/** Small enough that a merge's frames stay in the cache, large enough to dwarf a system call. */
const FRAME_BYTES = 128 << 10;

/** Writes keys, which must come in order, and their values as frames. */
export class RunWriter {
  bytesWritten = 0;
  /** Of all frames so far. */
  checksum = 0;
  keysFolded = 0;
  private readonly sink: ByteSink;
  private readonly compress: boolean;
  private readonly frame = new ByteWriter(FRAME_BYTES);
  private readonly scratch = new ByteWriter();

  constructor(sink: ByteSink, compress: boolean) {
    this.sink = sink;
    this.compress = compress;
    this.frame.length = FRAME_HEADER_BYTES;
  }

  /** Writes all that is left of `groups`, with each key's values folded if there is a combiner. */
  writeGroups(groups: Groups, combiner?: Combiner): void {
    while (groups.nextKey()) {
      if (combiner) this.writeFolded(groups, combiner);
      else this.writeGroup(groups);
    }
  }

  /** Writes one entry. */
  write(keys: Memory, keyStart: number, keyEnd: number, values: Memory, start: number, end: number): void {
    const { frame } = this;
    const entryBytes = ENTRY_HEADER_BYTES + keyEnd - keyStart + end - start;
    if (frame.length + entryBytes > FRAME_BYTES) this.flush();
    frame.writeUint32(keyEnd - keyStart);
    frame.writeUint32(end - start);
    frame.writeRange(keys, keyStart, keyEnd);
    frame.writeRange(values, start, end);
  }

  flush(): void {
    const { frame } = this;
    if (frame.length === FRAME_HEADER_BYTES) return;
    this.checksum = (Math.imul(this.checksum, 31) + sealFrame(frame, this.compress)) >>> 0;
    this.sink(frame.written());
    this.bytesWritten += frame.length;
    frame.length = FRAME_HEADER_BYTES;
  }

  private writeFolded(groups: Groups, combiner: Combiner): void {
    const { scratch } = this;
    const folded = combiner.fold(groups);
    this.keysFolded++;
    scratch.length = 0;
    try {
      writeValue(scratch, folded);
    } catch (error) {
      throw new CombineError(groups.key(), error);
    }
    this.write(groups.keys, groups.keyStart, groups.keyEnd, scratch.memory, 0, scratch.length);
  }

  private writeGroup(groups: Groups): void {
    const { frame } = this;
    const { keys, keyStart, keyEnd } = groups;
    // A key larger than a frame is repeated no more often than its own size in values.
    const valueBytesMax = Math.max(FRAME_BYTES, keyEnd - keyStart);
    let entryValueBytes = 0;
    do {
      const { values, valuesStart } = groups;
      const end = wholeValuesWithin(values, valuesStart, groups.valuesEnd, valueBytesMax);
      const bytes = end - valuesStart;
      if (entryValueBytes > 0 && entryValueBytes + bytes <= valueBytesMax) {
        const valuesLengthAt = frame.length - entryValueBytes - (keyEnd - keyStart) - 4;
        entryValueBytes += bytes;
        frame.writeRange(values, valuesStart, end);
        frame.memory.view.setUint32(valuesLengthAt, entryValueBytes, true);
      } else {
        this.write(keys, keyStart, keyEnd, values, valuesStart, end);
        entryValueBytes = bytes;
      }
      groups.valuesStart = end;
    } while (groups.hasValue());
  }
}

/** The end of as many values as fit in `bytesMax`, and at least one. */
function wholeValuesWithin(values: Memory, start: number, end: number, bytesMax: number): number {
  if (end - start <= bytesMax) return end;
  let fitting = valueEnd(values, start);
  while (fitting < end) {
    const next = valueEnd(values, fitting);
    if (next - start > bytesMax) break;
    fitting = next;
  }
  return fitting;
}

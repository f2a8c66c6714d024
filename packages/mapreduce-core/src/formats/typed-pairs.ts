/** A result on its way to a program: each pair is its length in four bytes, then two values. */
import type { Pair } from "../job/data.js";
import { ByteWriter } from "../records/byte-writer.js";
import { unsupportedKey } from "../records/types.js";
import { readValue, valueEnd, writeValue } from "../records/values.js";
import { BufferedWriter } from "./pair-writer.js";

const LENGTH_BYTES = 4;

export class TypedPairWriter extends BufferedWriter {
  write(key: unknown, value: unknown): void {
    if (key === undefined || Number.isNaN(key)) throw unsupportedKey(key);
    const { out } = this;
    this.startPair();
    const start = out.length;
    out.writeUint32(0);
    writeValue(out, key);
    writeValue(out, value);
    out.memory.view.setUint32(start, out.length - start, true);
    this.endPair();
  }
}

/** Takes what a `TypedPairWriter` wrote, in chunks that may end anywhere. */
export class TypedPairReader {
  readonly pairs: Pair[] = [];
  readonly #pending = new ByteWriter();

  add(chunk: Uint8Array): void {
    const pending = this.#pending;
    pending.writeBytes(chunk);
    const { memory, length } = pending;
    let start = 0;
    while (start + LENGTH_BYTES <= length) {
      const end = start + memory.view.getUint32(start, true);
      if (end > length) break;
      const keyStart = start + LENGTH_BYTES;
      this.pairs.push([readValue(memory, keyStart), readValue(memory, valueEnd(memory, keyStart))] as Pair);
      start = end;
    }
    if (start > 0) memory.bytes.copyWithin(0, start, length);
    pending.length -= start;
  }
}

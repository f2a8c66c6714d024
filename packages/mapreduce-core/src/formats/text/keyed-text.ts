/**
 * A part file that is a run: the text that a reducer wrote, filed under the key that it was
 * reducing. Merging such parts gives one result, in one order, whatever their number.
 */
import { ByteWriter } from "../../records/byte-writer.js";
import type { Groups, KeyBytes } from "../../records/groups.js";
import { Memory } from "../../records/memory.js";
import { utf8Start, writeUtf8Value } from "../../records/values.js";
import type { ByteSink } from "../../runs/frames.js";
import { RunWriter } from "../../runs/run-writer.js";

const CHUNK_BYTES = 1 << 20;

const BEFORE_ALL_KEYS: KeyBytes = { keys: Memory.allocate(0), keyStart: 0, keyEnd: 0 };
export const AFTER_ALL_KEYS: KeyBytes = { keys: Memory.of(Uint8Array.of(0xff)), keyStart: 0, keyEnd: 1 };

export class KeyedTextWriter {
  key = BEFORE_ALL_KEYS;
  readonly #run: RunWriter;
  readonly #value = new ByteWriter();

  constructor(sink: ByteSink) {
    this.#run = new RunWriter(sink, false);
  }

  write(text: ByteWriter): void {
    const { keys, keyStart, keyEnd } = this.key;
    const value = this.#value;
    value.length = 0;
    writeUtf8Value(value, text.memory, 0, text.length);
    this.#run.write(keys, keyStart, keyEnd, value.memory, 0, value.length);
  }

  flush(): void {
    this.#run.flush();
  }
}

/** The text of merged keyed parts. */
export function* keyedText(groups: Groups): Iterable<Uint8Array> {
  let out = new ByteWriter();
  while (groups.nextKey()) {
    while (groups.hasValue()) {
      const start = utf8Start(groups.values, groups.valuesStart);
      groups.skipValue();
      out.writeRange(groups.values, start, groups.valuesStart);
      if (out.length < CHUNK_BYTES) continue;
      yield out.written();
      out = new ByteWriter(CHUNK_BYTES);
    }
  }
  yield out.written();
}

import type { SequenceFileOptions } from "../../job/outputs.js";
import { ByteWriter, PAIR_BUFFER_BYTES_MAX } from "../../records/byte-writer.js";
import type { Memory } from "../../records/memory.js";
import type { Codec } from "../codecs/codec.js";
import { CODECS } from "../codecs/codecs.js";
import { BufferedWriter, type Drain } from "../pair-writer.js";
import { type SequenceHeader, syncMarkOf, writeHeader } from "./header.js";
import { writeVlong } from "./vint.js";
import { WRITABLES, writeInt32, writeWritable } from "./writables.js";

const SYNC_INTERVAL_BYTES = 100 << 10;
const BLOCK_BYTES = 1_000_000;

/** Loads what it takes to start such files without waiting. */
export async function sequenceWriters(
  options: SequenceFileOptions,
): Promise<(drain: Drain) => SequenceWriter> {
  const entry = options.codec && CODECS[options.codec];
  const codec = await entry?.load();
  const hasBlocks = codec !== undefined && options.compression !== "record";
  return (drain) => {
    const [key, value] = [WRITABLES[options.key], WRITABLES[options.value]];
    const header = { key, value, codec: entry, hasBlocks, syncMark: syncMarkOf() };
    return new (hasBlocks ? BlockWriter : RecordWriter)(drain, header, codec);
  };
}

export abstract class SequenceWriter extends BufferedWriter {
  protected readonly header: SequenceHeader;
  protected readonly codec: Codec | undefined;
  /** A key and its value, which go no further unless both fit their classes. */
  protected readonly pair = new ByteWriter(256, PAIR_BUFFER_BYTES_MAX);

  constructor(drain: Drain, header: SequenceHeader, codec: Codec | undefined) {
    super(drain);
    this.header = header;
    this.codec = codec;
    writeHeader(this.out, header);
    this.keep();
  }

  write(key: unknown, value: unknown): void {
    const { pair, header } = this;
    pair.length = 0;
    writeWritable(pair, header.key, key);
    const keyBytes = pair.length;
    writeWritable(pair, header.value, value);
    this.append(keyBytes);
  }

  /** Text holds any bytes, so these need not be decoded. */
  override writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    const { pair, header } = this;
    if (header.key !== WRITABLES.text || header.value !== WRITABLES.text) {
      super.writeUtf8(from, start, keyEnd, valueStart, end);
      return;
    }
    pair.length = 0;
    this.writeRawText(from, start, keyEnd);
    const keyBytes = pair.length;
    this.writeRawText(from, Math.min(valueStart, end), end);
    this.append(keyBytes);
  }

  protected abstract append(keyBytes: number): void;

  private writeRawText(from: Memory, start: number, end: number): void {
    writeVlong(this.pair, end - start);
    this.pair.writeRange(from, start, end);
  }
}

class RecordWriter extends SequenceWriter {
  private lastSync = 0;

  protected append(keyBytes: number): void {
    const { out, pair, codec } = this;
    if (codec) {
      const stored = codec.compress(pair.written().subarray(keyBytes));
      pair.length = keyBytes;
      pair.writeBytes(stored);
    }
    if (this.position >= this.lastSync + SYNC_INTERVAL_BYTES) {
      this.lastSync = this.position;
      out.writeBytes(this.header.syncMark);
    }
    writeInt32(out, pair.length);
    writeInt32(out, keyBytes);
    out.writeRange(pair.memory, 0, pair.length);
    this.endPair();
  }
}

class BlockWriter extends SequenceWriter {
  private readonly keyLengths = new ByteWriter();
  private readonly keys = new ByteWriter();
  private readonly valueLengths = new ByteWriter();
  private readonly values = new ByteWriter();
  private pairsBeforeBlock = 0;

  override end(): void {
    if (this.pairs > this.pairsBeforeBlock) this.writeBlock();
    super.end();
  }

  protected append(keyBytes: number): void {
    const { pair, keys, values } = this;
    writeVlong(this.keyLengths, keyBytes);
    keys.writeRange(pair.memory, 0, keyBytes);
    writeVlong(this.valueLengths, pair.length - keyBytes);
    values.writeRange(pair.memory, keyBytes, pair.length);
    this.pairs++;
    if (this.keyLengths.length + keys.length + values.length >= BLOCK_BYTES) this.writeBlock();
  }

  private writeBlock(): void {
    const { out } = this;
    out.writeBytes(this.header.syncMark);
    writeVlong(out, this.pairs - this.pairsBeforeBlock);
    for (const section of [this.keyLengths, this.keys, this.valueLengths, this.values]) {
      const stored = this.codec!.compress(section.written());
      writeVlong(out, stored.length);
      out.writeBytes(stored);
      section.length = 0;
    }
    this.pairsBeforeBlock = this.pairs;
    this.keep();
  }
}

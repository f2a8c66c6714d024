import { inspect } from "node:util";
import { excerpt, JobError } from "../../errors.js";
import type { SequenceFileOptions } from "../../job/outputs.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { writeKey } from "../../records/keys.js";
import { compareBytes } from "../../records/memory.js";
import { type Drain, PairWriter } from "../pair-writer.js";
import { type SequenceWriter, sequenceWriters } from "./sequence-writer.js";

const INDEX_INTERVAL = 128;

export async function mapFileWriters(
  options: SequenceFileOptions,
): Promise<(data: Drain, index: Drain) => PairWriter> {
  const openData = await sequenceWriters(options);
  const openIndex = await sequenceWriters({ key: options.key, value: "long", codec: "deflate" });
  return (data, index) => new MapFileWriter(openData(data), openIndex(index));
}

/** Writes pairs to `data`, and to `index` where some of their keys are. */
class MapFileWriter extends PairWriter {
  private readonly data: SequenceWriter;
  private readonly index: SequenceWriter;
  private key = new ByteWriter();
  private lastKey = new ByteWriter();
  private lastPosition = -1;
  private nextIndexed = 0;

  constructor(data: SequenceWriter, index: SequenceWriter) {
    super();
    this.data = data;
    this.index = index;
  }

  write(key: unknown, value: unknown): void {
    const { key: encoded, lastKey } = this;
    encoded.length = 0;
    writeKey(encoded, key);
    if (compareBytes(encoded.memory, 0, encoded.length, lastKey.memory, 0, lastKey.length) < 0) {
      throw new JobError(
        `A MapFile's keys must come in ascending order, and ${excerpt(inspect(key))} is less than the one before. ` +
          "Emit the key that reduce was given, or write a SequenceFile.",
      );
    }
    const { position } = this.data;
    this.data.write(key, value);
    // A compressed block's pairs share one position, which is its first key's.
    if (position > this.lastPosition && this.pairs >= this.nextIndexed) {
      this.index.write(key, position);
      this.nextIndexed = this.pairs + INDEX_INTERVAL;
    }
    this.lastPosition = position;
    this.key = lastKey;
    this.lastKey = encoded;
    this.pairs++;
  }

  flush(): void {
    this.data.flush();
  }

  end(): void {
    this.data.end();
    this.index.end();
  }
}

/** Between scripts' pairs and the engine's sort, merge and output. */
import type { Utf8Sink } from "../formats/record-reader.js";
import { ByteWriter } from "../records/byte-writer.js";
import type { Groups } from "../records/groups.js";
import type { Memory } from "../records/memory.js";
import { utf8Start } from "../records/values.js";
import type { BytePairSink } from "./pairs.js";
import type { ShuffleKeys } from "./shuffle-keys.js";

/** What a pipe holds. */
const BATCH_BYTES = 64 << 10;

/** Hands pairs to a collector, with keys that sort as the job asks, or to an output. */
export class EngineSink implements BytePairSink {
  private readonly target: Utf8Sink;
  private readonly ranking: ShuffleKeys | undefined;
  private readonly pair = new ByteWriter();

  constructor(target: Utf8Sink, keys?: ShuffleKeys) {
    this.target = target;
    this.ranking = keys?.arePlain ? undefined : keys;
  }

  writePair(
    keys: Memory,
    keyStart: number,
    keyEnd: number,
    values: Memory,
    start: number,
    end: number,
  ): void {
    const { target, ranking, pair } = this;
    if (keys === values && !ranking) {
      target.writeUtf8(keys, keyStart, keyEnd, start, end);
      return;
    }
    pair.length = 0;
    if (ranking) ranking.encode(pair, keys, keyStart, keyEnd);
    else pair.writeRange(keys, keyStart, keyEnd);
    const keyLength = pair.length;
    pair.writeRange(values, start, end);
    target.writeUtf8(pair.memory, 0, keyLength, keyLength, pair.length);
  }
}

/** Sorted groups as a feed of pairs. */
export class GroupsFeed {
  keyCount = 0;
  private readonly groups: Groups;
  private readonly keys: ShuffleKeys;
  private readonly onBatch: () => void;

  constructor(groups: Groups, keys: ShuffleKeys, onBatch: () => void) {
    this.groups = groups;
    this.keys = keys;
    this.onBatch = onBatch;
  }

  *feed(sink: BytePairSink): Iterable<void> {
    for (let hasMore = true; hasMore; ) {
      hasMore = this.writeBatch(sink);
      this.onBatch();
      yield;
    }
  }

  private writeBatch(sink: BytePairSink): boolean {
    const { groups, keys } = this;
    for (let bytes = 0; bytes < BATCH_BYTES; ) {
      if (this.keyCount === 0 || !groups.hasValue()) {
        if (!groups.nextKey()) return false;
        this.keyCount++;
      }
      const keyStart = keys.startIn(groups.keys, groups.keyStart, groups.keyEnd);
      const keyEnd = keys.endIn(groups.keyEnd);
      const start = utf8Start(groups.values, groups.valuesStart);
      groups.skipValue();
      sink.writePair(groups.keys, keyStart, keyEnd, groups.values, start, groups.valuesStart);
      // With the separator and the line end, so that empty pairs fill a batch too.
      bytes += keyEnd - keyStart + groups.valuesStart - start + 2;
    }
    return true;
  }
}

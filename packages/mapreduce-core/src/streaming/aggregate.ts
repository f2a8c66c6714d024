import { ByteWriter } from "../records/byte-writer.js";
import { compareBytes, type Memory } from "../records/memory.js";
import { type Aggregator, aggregatorFor } from "./aggregators.js";
import { type BytePairSink, passOn, type Stage } from "./pairs.js";

/** Hadoop's `aggregate`. As a combiner it keeps each key's type, and writes values that can be aggregated again. */
export function aggregateStage(isCombiner: boolean): Stage {
  return async (feed, sink) => {
    const aggregation = new Aggregation(sink, isCombiner);
    await passOn(feed, aggregation);
    aggregation.endKey();
  };
}

class Aggregation implements BytePairSink {
  private readonly sink: BytePairSink;
  private readonly isCombiner: boolean;
  /** The current key, and then the value that is being written. */
  private readonly pair = new ByteWriter();
  private aggregator: Aggregator | undefined;

  constructor(sink: BytePairSink, isCombiner: boolean) {
    this.sink = sink;
    this.isCombiner = isCombiner;
  }

  writePair(
    keys: Memory,
    keyStart: number,
    keyEnd: number,
    values: Memory,
    start: number,
    end: number,
  ): void {
    const { pair } = this;
    if (!this.aggregator || compareBytes(keys, keyStart, keyEnd, pair.memory, 0, pair.length) !== 0) {
      this.endKey();
      pair.length = 0;
      pair.writeRange(keys, keyStart, keyEnd);
      this.aggregator = aggregatorFor(keys.bytes.toString("latin1", keyStart, keyEnd));
    }
    this.aggregator.add(values, start, end);
  }

  endKey(): void {
    const { aggregator, pair, isCombiner } = this;
    if (!aggregator) return;
    const keyStart = isCombiner ? 0 : pair.memory.bytes.indexOf(":") + 1;
    const keyEnd = pair.length;
    for (const value of isCombiner ? aggregator.partial() : [aggregator.result()]) {
      pair.reserve(value.length);
      const end = keyEnd + pair.memory.bytes.write(value, keyEnd, "latin1");
      this.sink.writePair(pair.memory, keyStart, keyEnd, pair.memory, keyEnd, end);
    }
  }
}

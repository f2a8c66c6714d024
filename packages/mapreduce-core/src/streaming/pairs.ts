import { LF } from "../formats/text/line-blocks.js";
import { ByteWriter } from "../records/byte-writer.js";
import { copyBytes, type Memory } from "../records/memory.js";
import { Separator } from "./separator.js";

/** Takes a key and a value as bytes, and keeps no hold on them. */
export interface BytePairSink {
  writePair(keys: Memory, keyStart: number, keyEnd: number, values: Memory, start: number, end: number): void;
}

/** Writes its pairs to a sink, and yields after each batch so that whoever is slower can catch up. */
export type Feed = (sink: BytePairSink) => AsyncIterable<void> | Iterable<void>;

/** A mapper, combiner or reducer. */
export type Stage = (feed: Feed, sink: BytePairSink) => Promise<void>;

export async function passOn(feed: Feed, sink: BytePairSink): Promise<void> {
  for await (const _ of feed(sink));
}

/** Gathers pairs as lines of a script's input. Without a separator, a line is the value alone. */
export class InputLines implements BytePairSink {
  readonly out = new ByteWriter();
  private readonly separator: Separator | undefined;

  constructor(separator: string | undefined) {
    this.separator = separator === undefined ? undefined : new Separator(separator);
  }

  writePair(
    keys: Memory,
    keyStart: number,
    keyEnd: number,
    values: Memory,
    start: number,
    end: number,
  ): void {
    const { out, separator } = this;
    out.reserve(keyEnd - keyStart + (separator?.length ?? 0) + end - start + 1);
    const { memory } = out;
    let at = out.length;
    if (separator) at = separator.put(memory, copyBytes(keys, keyStart, keyEnd, memory, at));
    at = copyBytes(values, start, end, memory, at);
    memory.view.setUint8(at, LF);
    out.length = at + 1;
  }
}

import type { Records, Utf8Sink } from "../formats/record-reader.js";
import type { FilePiece } from "../manifest.js";
import { ByteWriter } from "../records/byte-writer.js";
import type { Memory } from "../records/memory.js";
import type { Attempt } from "../task/attempt.js";
import { countFileBytes } from "../task/attempt-counters.js";
import { TaskFailure } from "../task/failure.js";
import { MapInput } from "../task/map/map-input.js";
import type { BytePairSink, Feed } from "./pairs.js";

/** A map's input. As in Hadoop, a line's key is its offset, which is worked out only if `needsKeys`. */
export function splitFeed(attempt: Attempt, piece: FilePiece, needsKeys: boolean): Feed {
  const { job, manifest, connections, reporter } = attempt;
  const { recordBytesMax } = manifest.settings;
  const input = new MapInput({
    fileSystems: connections.fileSystems,
    input: job.input,
    recordBytesMax,
    undecoded: true,
  });
  const bytes = piece.end - piece.start;
  reporter.measure = () => input.bytesRead / Math.max(1, bytes);
  attempt.count("MAP_INPUT_BYTES", bytes);
  countFileBytes(attempt.counters, piece.location, "READ", bytes);

  return async function* (sink) {
    const pairs = new RecordPairs(sink, needsKeys ? input : undefined);
    for await (const records of input.blocks(piece)) {
      if (records.copy) attempt.count("MAP_INPUT_RECORDS", pairs.copy(records));
      else await refuseBadRecord(input, piece, records);
      reporter.progressed();
      yield;
    }
  };
}

async function refuseBadRecord(input: MapInput, piece: FilePiece, records: Records): Promise<void> {
  try {
    while (records.next()) records.read();
  } catch (error) {
    const position = await input.describe(piece, records.offset());
    throw TaskFailure.of(error, { where: `at ${position}:`, record: records.printable(), culprit: position });
  }
}

class RecordPairs implements Utf8Sink {
  private readonly sink: BytePairSink;
  private readonly offsets: MapInput | undefined;
  private readonly key = new ByteWriter();

  constructor(sink: BytePairSink, offsets: MapInput | undefined) {
    this.sink = sink;
    this.offsets = offsets;
  }

  /** Returns how many there were. */
  copy(records: Records): number {
    let count = 0;
    for (; records.next(); count++) records.copy!(this);
    return count;
  }

  writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    const { sink, key, offsets } = this;
    if (valueStart <= end) {
      sink.writePair(from, start, keyEnd, from, valueStart, end);
      return;
    }
    key.length = 0;
    if (offsets) key.writeText(String(offsets.offset()));
    sink.writePair(key.memory, 0, key.length, from, start, end);
  }
}

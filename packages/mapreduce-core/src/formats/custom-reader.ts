import { inspect } from "node:util";
import type { InputFormat } from "../job/inputs.js";
import { ChunkReader } from "./chunk-reader.js";
import { codecOfFile } from "./codecs/codecs.js";
import { contentOf } from "./piece-source.js";
import { type Chunks, OneRecord, type PieceSource, type RecordReader } from "./record-reader.js";
import { PRINTABLE_BYTES_MAX } from "./text/line-blocks.js";

/** Runs a format that the job defines. Its records have no offsets, so they are numbered from their part's start. */
export function customReader(format: InputFormat<unknown>): RecordReader {
  return {
    async *blocks(source) {
      const { name, size, start, end } = source.piece;
      const isCompressed = codecOfFile(name) !== undefined;
      const isWhole = isCompressed || !format.splittable;
      if (isWhole && start > 0) return;
      const part = isCompressed
        ? {
            name,
            start,
            size: Infinity,
            end: Infinity,
            bytes: (offset = 0) => decompressedFrom(source, offset),
          }
        : { name, start, size, end: isWhole ? size : end, bytes: (offset = start) => source.from(offset) };
      let position = start;
      for await (const record of format.read(part))
        yield new OneRecord(
          position++,
          () => record,
          () => inspect(record, { breakLength: Infinity }).slice(0, PRINTABLE_BYTES_MAX),
        );
    },
  };
}

async function* decompressedFrom(source: PieceSource, offset: number): Chunks {
  const input = new ChunkReader(contentOf(source));
  await input.skip(offset);
  yield* input.rest();
}

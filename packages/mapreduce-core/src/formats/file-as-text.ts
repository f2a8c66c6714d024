import type { FileSystem } from "@tusker/filesystem";
import { DEFAULT_JOB_SETTINGS } from "../settings.js";
import { ChunkReader } from "./chunk-reader.js";
import { CODECS, codecOfFile, decompress } from "./codecs/codecs.js";
import type { Chunks } from "./record-reader.js";
import { readHeader, SEQUENCE_MAGIC } from "./sequence/header.js";
import { SequenceBody } from "./sequence/sequence-reader.js";
import { TextWriter } from "./text/text-writer.js";

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

/** As `hadoop fs -text`: SequenceFiles and gzip are known by their first bytes, other codecs by the name. */
export async function* fileAsText(fs: FileSystem, path: string): Chunks {
  const input = new ChunkReader(fs.read(path));
  const head = await input.peek(SEQUENCE_MAGIC.length);
  if (SEQUENCE_MAGIC.equals(head)) return yield* pairsAsLines(input);
  const codec = GZIP_MAGIC.equals(head.subarray(0, GZIP_MAGIC.length)) ? CODECS.gzip : codecOfFile(path);
  yield* codec && head.length > 0 ? decompress(codec, input.rest()) : input.rest();
}

async function* pairsAsLines(input: ChunkReader): Chunks {
  const text: Uint8Array[] = [];
  const writer = new TextWriter((lines) => text.push(Buffer.from(lines.written())));
  try {
    const body = new SequenceBody(input, await readHeader(input), {
      ...DEFAULT_JOB_SETTINGS,
      undecoded: true,
    });
    for await (const records of body.blocks(Infinity)) {
      while (records.next()) {
        // Only a bad record cannot be copied, and reading it says why.
        if (records.copy) records.copy(writer);
        else records.read();
      }
      yield* text.splice(0);
    }
    writer.end();
    yield* text;
  } finally {
    await input.close();
  }
}

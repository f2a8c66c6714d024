import { Zstd } from "@hpcc-js/wasm-zstd";
import { Xxh64 } from "@node-rs/xxhash";
import { Decompress } from "fzstd";
import type { ChunkReader } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";
import type { Codec } from "./codec.js";
import { expectChecksum, readFrames } from "./frames.js";

const FRAME_MAGIC = Buffer.of(0x28, 0xb5, 0x2f, 0xfd);
const FLAGS = { singleSegment: 0x20, checksum: 0x04 };
const REPEATED_BYTE_BLOCK = 1;

export async function loadZstd(): Promise<Codec> {
  const zstd = await Zstd.load();
  return {
    decode: (input) => readFrames(input, FRAME_MAGIC.readUInt32LE(), readFrame),
    compress: (bytes) => zstd.compress(bytes),
  };
}

/** Feeds the decoder a block at a time, which bounds memory, and checks the checksum, which it does not. */
async function* readFrame(input: ChunkReader): Chunks {
  const decoded: Uint8Array[] = [];
  const decoder = new Decompress((raw) => decoded.push(raw));
  const checksum = new Xxh64();
  const [flags = 0] = await input.peek(1);
  const isSingleSegment = (flags & FLAGS.singleSegment) !== 0;
  const sizeBytes = [Number(isSingleSegment), 2, 4, 8][flags >> 6]!;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3]!;
  const header = Buffer.concat([
    FRAME_MAGIC,
    await input.take(1 + Number(!isSingleSegment) + dictionaryBytes + sizeBytes),
  ]);
  header[FRAME_MAGIC.length] = flags & ~FLAGS.checksum;
  decoder.push(header);
  for (let isLast = false; !isLast; ) {
    const blockHeader = Buffer.concat([await input.peek(3)], 3).readUIntLE(0, 3);
    isLast = (blockHeader & 1) === 1;
    const storedBytes = ((blockHeader >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : blockHeader >> 3;
    decoder.push(await input.take(3 + storedBytes), isLast);
    for (const raw of decoded.splice(0)) {
      checksum.update(raw);
      yield raw;
    }
  }
  if (flags & FLAGS.checksum) await expectChecksum(input, Number(BigInt.asUintN(32, checksum.digest())));
}

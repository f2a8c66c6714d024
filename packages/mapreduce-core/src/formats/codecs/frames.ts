import { type ChunkReader, damaged } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";

/** With any last hex digit. */
const SKIPPABLE_MAGIC = 0x184d2a50;

export function isSkippable(magic: number): boolean {
  return magic >>> 4 === SKIPPABLE_MAGIC >>> 4;
}

/** LZ4 and zstd files are both a series of frames, some of which hold no data. */
export async function* readFrames(
  input: ChunkReader,
  magic: number,
  readFrame: (input: ChunkReader) => Chunks,
): Chunks {
  do {
    const found = (await input.take(4)).readUInt32LE();
    if (found === magic) yield* readFrame(input);
    else if (isSkippable(found)) await input.skip((await input.take(4)).readUInt32LE());
    else throw damaged(`no compressed frame starts at byte ${input.offset - 4}`);
  } while (await input.fill(1));
}

export async function expectChecksum(input: ChunkReader, checksum: number): Promise<void> {
  if ((await input.take(4)).readUInt32LE() !== checksum) throw damaged("its checksum does not match");
}

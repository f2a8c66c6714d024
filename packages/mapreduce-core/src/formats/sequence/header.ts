import { randomBytes } from "node:crypto";
import { excerpt, JobError } from "../../errors.js";
import type { ByteWriter } from "../../records/byte-writer.js";
import { type ChunkReader, damaged } from "../chunk-reader.js";
import { CODECS, type CodecEntry, codecNameOfClass } from "../codecs/codecs.js";
import { readVlong, vintBytes } from "./vint.js";
import { WRITABLES, type Writable, writableOfClass, writeInt32, writeWritable } from "./writables.js";

/** With the version that Hadoop has written since 2007. */
export const SEQUENCE_MAGIC = Buffer.from("SEQ\x06");
/** Stands in place of a record's length, before the file's sync value. */
export const SYNC_ESCAPE = -1;
const SYNC_BYTES = 16;
const HEADER_TEXT_BYTES_MAX = 16 << 20;

export interface SequenceHeader {
  readonly key: Writable;
  readonly value: Writable;
  readonly codec: CodecEntry | undefined;
  /** The codec is applied to blocks of pairs, and not to each value. */
  readonly hasBlocks: boolean;
  /** The escape and the sync value: a reader can start wherever these stand. */
  readonly syncMark: Buffer;
}

export function syncMarkOf(sync: Uint8Array = randomBytes(SYNC_BYTES)): Buffer {
  return Buffer.concat([Buffer.alloc(4, SYNC_ESCAPE), sync]);
}

export function writeHeader(
  out: ByteWriter,
  { key, value, codec, hasBlocks, syncMark }: SequenceHeader,
): void {
  out.writeBytes(SEQUENCE_MAGIC);
  for (const { className } of [key, value]) writeWritable(out, WRITABLES.text, className);
  out.writeBytes(Uint8Array.of(codec ? 1 : 0, hasBlocks ? 1 : 0));
  if (codec) writeWritable(out, WRITABLES.text, codec.hadoopClass);
  const metadataEntries = 0;
  writeInt32(out, metadataEntries);
  out.writeBytes(syncMark.subarray(-SYNC_BYTES));
}

export async function readHeader(input: ChunkReader): Promise<SequenceHeader> {
  if (!SEQUENCE_MAGIC.equals(await input.peek(SEQUENCE_MAGIC.length)))
    throw new JobError("The file is not a SequenceFile of version 6. Check the job's input format.");
  await input.skip(SEQUENCE_MAGIC.length);
  const key = writableOfClass(await takeText(input));
  const value = writableOfClass(await takeText(input));
  const [isCompressed, hasBlocks] = await input.take(2);
  const codec = isCompressed ? codecOfClass(await takeText(input)) : undefined;
  const metadataEntries = (await input.take(4)).readInt32BE();
  for (let i = 0; i < 2 * metadataEntries; i++) await takeText(input);
  const syncMark = syncMarkOf(await input.take(SYNC_BYTES));
  return { key, value, codec, hasBlocks: Boolean(isCompressed && hasBlocks), syncMark };
}

function codecOfClass(className: string): CodecEntry {
  const name = codecNameOfClass(className);
  if (name) return CODECS[name];
  throw new JobError(
    `The file is compressed with ${excerpt(className)}. Write it with one of ${Object.keys(CODECS).join(", ")}.`,
  );
}

export async function takeLength(input: ChunkReader): Promise<number> {
  if (!(await input.fill(1))) throw damaged("it ends too soon");
  const bytes = await input.take(vintBytes(input.memory.view, input.at));
  const length = readVlong(input.memory.view, input.at - bytes.length);
  if (length < 0 || length >= 2 ** 31) throw damaged(`a length before byte ${input.offset} is impossible`);
  return Number(length);
}

async function takeText(input: ChunkReader): Promise<string> {
  const length = await takeLength(input);
  if (length > HEADER_TEXT_BYTES_MAX) throw damaged("its header is impossible");
  return (await input.take(length)).toString();
}

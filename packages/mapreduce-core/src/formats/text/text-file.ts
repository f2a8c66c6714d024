import { JobError } from "../../errors.js";
import type { TextOptions } from "../../job/inputs.js";
import { ChunkReader, damaged } from "../chunk-reader.js";
import { codecOfFile } from "../codecs/codecs.js";
import { contentOf } from "../piece-source.js";
import type { Chunks, PieceSource } from "../record-reader.js";
import type { LineSource } from "./line-blocks.js";
import type { Decode } from "./lines.js";

const UTF8_BOM = Buffer.of(0xef, 0xbb, 0xbf);
const HEAD_BYTES = 4;

/** A piece of a file as bytes in which the ASCII line ends can be found. */
export interface TextBytes extends LineSource {
  readonly decode: Decode | undefined;
}

/** Undefined if the file cannot be read from its middle: its first piece then reads it all. */
export async function openText(
  source: PieceSource,
  { encoding: label }: TextOptions,
  undecoded = false,
): Promise<TextBytes | undefined> {
  const { name, start, end } = source.piece;
  const isCompressed = codecOfFile(name) !== undefined;
  if (isCompressed && start > 0) return undefined;
  // A line belongs to the piece that holds its first byte, so a piece looks one byte back.
  const from = Math.max(0, start - 1);
  const input = new ChunkReader(start === 0 ? contentOf(source) : source.from(from), from);
  const head = await (start === 0 ? input.peek(HEAD_BYTES) : source.range(0, HEAD_BYTES));
  const encoding = undecoded
    ? "utf-8"
    : await encodingOf(head, label).catch(async (error: unknown) => {
        await input.close();
        throw error;
      });
  if (/^(utf-16|iso-2022)/.test(encoding)) {
    const chunks = transcode(input.rest(), encoding);
    return start === 0
      ? { chunks, firstOffset: 0, startsMidLine: false, endOffset: Infinity, decode: undefined }
      : undefined;
  }
  const decoder = encoding === "utf-8" ? undefined : await strictDecoder(encoding);
  if (start === 0 && UTF8_BOM.compare(head, 0, Math.min(head.length, UTF8_BOM.length)) === 0)
    input.at += UTF8_BOM.length;
  return {
    chunks: input.rest(),
    firstOffset: input.offset,
    startsMidLine: start > 0,
    // The first line is the first piece's, even if that ends within the byte order mark.
    endOffset: isCompressed ? Infinity : Math.max(end, input.offset + 1),
    decode: decoder && ((bytes) => decoder.decode(bytes)),
  };
}

async function encodingOf(head: Buffer, label: string | undefined): Promise<string> {
  if (label === undefined && head.includes(0)) checkNotWide(head);
  // Most files start with ASCII, and need not wait for the library to load.
  if (label === undefined && !(head[0]! >= 0x80)) return "utf-8";
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding.js");
  return getBOMEncoding(head) ?? new TextDecoder(label).encoding;
}

/** NUL is valid UTF-8, so these would be misread without a word. */
function checkNotWide(head: Buffer): void {
  const zeros = Array.from(head, (byte) => (byte === 0 ? "0" : "x")).join("");
  if (zeros === "x0x0" || zeros === "0x0x") {
    const label = zeros === "x0x0" ? "utf-16le" : "utf-16be";
    throw new JobError(
      `The file looks like UTF-16 without a byte order mark. If it is, give the format { encoding: "${label}" }; if not, { encoding: "utf-8" }.`,
    );
  }
  if (["fffe0000", "0000feff"].includes(head.toString("hex")))
    throw new JobError("The file is UTF-32. Save it as UTF-8.");
}

async function strictDecoder(encoding: string): Promise<InstanceType<typeof globalThis.TextDecoder>> {
  const { TextDecoder } = await import("@exodus/bytes/encoding.js");
  return new TextDecoder(encoding, { fatal: true });
}

async function* transcode(chunks: Chunks, encoding: string): Chunks {
  const decoder = await strictDecoder(encoding);
  function decode(chunk?: Uint8Array): Buffer {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw damaged(`it is not valid ${encoding}`);
    }
  }
  for await (const chunk of chunks) yield decode(chunk);
  yield decode();
}

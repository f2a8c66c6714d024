import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { JobError } from "../errors.js";
import type { LineSource } from "./line-blocks.js";
import type { Decode } from "./lines.js";
import type { Chunks, PieceSource } from "./record-reader.js";

const BOM_BYTES_MAX = 3;

/** A piece of a file as bytes in which the ASCII line ends can be found. */
export interface TextBytes extends LineSource {
  readonly decode: Decode | undefined;
}

export function isGzip(name: string): boolean {
  return /\.gz$/i.test(name);
}

/** Undefined if the file cannot be read from its middle: its first piece then reads it all. */
export async function openText(
  source: PieceSource,
  encodingLabel: string | undefined,
): Promise<TextBytes | undefined> {
  const { piece } = source;
  // A line belongs to the piece that holds its first byte, so a piece looks one byte back.
  const from = Math.max(0, piece.start - 1);
  const stored = source.from(from);
  const gzip = isGzip(piece.name);
  const [head, chunks] =
    piece.start === 0
      ? await peek(gzip ? gunzip(stored) : stored)
      : [await source.range(0, BOM_BYTES_MAX), stored];

  const { encoding, bomBytes } = await encodingOf(head, encodingLabel);
  const whole = { firstOffset: 0, startsMidLine: false, endOffset: Infinity, decode: undefined };
  if (/^(utf-16|iso-2022)/.test(encoding)) {
    return piece.start === 0 ? { ...whole, chunks: transcode(chunks, encoding) } : undefined;
  }
  const decoder = encoding === "utf-8" ? undefined : await strictDecoder(encoding);
  return {
    chunks: piece.start === 0 && bomBytes > 0 ? skip(chunks, bomBytes) : chunks,
    firstOffset: piece.start === 0 ? bomBytes : from,
    startsMidLine: piece.start > 0,
    // The first line is the first piece's, even if that ends within the byte order mark.
    endOffset: gzip ? Infinity : Math.max(piece.end, piece.start === 0 ? bomBytes + 1 : 0),
    decode: decoder && ((bytes) => decoder.decode(bytes)),
  };
}

async function peek(chunks: Chunks): Promise<[head: Uint8Array, all: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  let length = 0;
  while (length < BOM_BYTES_MAX) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    length += next.value.length;
  }
  async function* all(): Chunks {
    try {
      yield* seen.splice(0);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [Buffer.concat(seen, Math.min(length, BOM_BYTES_MAX)), all()];
}

async function* skip(chunks: Chunks, count: number): Chunks {
  let left = count;
  for await (const chunk of chunks) {
    if (chunk.length > left) yield chunk.subarray(left);
    left = Math.max(0, left - chunk.length);
  }
}

async function* gunzip(chunks: Chunks): Chunks {
  try {
    yield* pipeline(chunks, createGunzip({ chunkSize: 256 << 10 }), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    throw new JobError(
      `The file is cut short, damaged or not gzip (${message}). Fetch or compress it again.`,
    );
  }
}

async function encodingOf(
  head: Uint8Array,
  label = "utf-8",
): Promise<{ encoding: string; bomBytes: number }> {
  // Most files start with ASCII, and need not wait for the library to load.
  if (label === "utf-8" && !(head[0]! >= 0x80)) return { encoding: label, bomBytes: 0 };
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding.js");
  const marked = getBOMEncoding(head);
  return { encoding: marked ?? new TextDecoder(label).encoding, bomBytes: marked === "utf-8" ? 3 : 0 };
}

async function strictDecoder(encoding: string): Promise<InstanceType<typeof globalThis.TextDecoder>> {
  const { TextDecoder } = await import("@exodus/bytes/encoding.js");
  return new TextDecoder(encoding, { fatal: true });
}

async function* transcode(chunks: Chunks, encoding: string): Chunks {
  const decoder = await strictDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

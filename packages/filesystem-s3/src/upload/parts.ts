import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { ByteSource } from "@tusker/filesystem";
import type { S3Settings } from "../settings.js";
import { nextPartBytes } from "./part-sizes.js";

const SPOOL_READ_BYTES = 1 << 20;

/** The bytes of one request, kept so that they can be sent again. */
export class Part {
  readonly #chunks: Uint8Array[] = [];
  readonly #hash = createHash("md5");
  readonly #spool: FileHandle | undefined;
  size = 0;
  /** Known once the next part has begun or the source has ended. */
  isLast = false;

  constructor(spool?: FileHandle) {
    this.#spool = spool;
  }

  static of(text: string): Part {
    const part = new Part();
    void part.add(Buffer.from(text));
    return part;
  }

  get isSpooled(): boolean {
    return this.#spool !== undefined;
  }

  async add(chunk: Uint8Array): Promise<void> {
    this.size += chunk.length;
    this.#hash.update(chunk);
    if (this.#spool) await this.#spool.appendFile(chunk);
    else this.#chunks.push(chunk);
  }

  /** The fields of a request that sends it. */
  content(): { Body: Uint8Array | Readable; ContentLength: number; ContentMD5: string } {
    if (this.#chunks.length !== 1) this.#chunks.push(Buffer.concat(this.#chunks.splice(0)));
    return {
      Body: this.#spool ? Readable.from(readSpool(this.#spool, this.size)) : this.#chunks[0]!,
      ContentLength: this.size,
      ContentMD5: this.#hash.copy().digest("base64"),
    };
  }

  async release(): Promise<void> {
    this.#chunks.length = 0;
    await this.#spool?.close();
  }
}

/** Cuts `bytes` into at least one part. Whoever takes a part releases it. */
export async function* cutIntoParts(
  bytes: ByteSource,
  { partBytes, heldBytesMax }: S3Settings,
  expectedBytes: number | undefined,
): AsyncGenerator<Part, void> {
  let sentBytes = 0;
  let room = 0;

  async function nextPart(): Promise<Part> {
    room = nextPartBytes(partBytes, sentBytes, expectedBytes);
    sentBytes += room;
    return new Part(room > heldBytesMax ? await openSpool() : undefined);
  }

  let part: Part | undefined = await nextPart();
  try {
    for await (let chunk of bytes) {
      while (chunk.length > 0) {
        if (room === 0) {
          const full: Part = part;
          part = undefined;
          yield full;
          part = await nextPart();
        }
        const taken = chunk.subarray(0, room);
        await part.add(taken);
        room -= taken.length;
        chunk = chunk.subarray(taken.length);
      }
    }
  } catch (error) {
    await part?.release();
    throw error;
  }
  part.isLast = true;
  yield part;
}

/** A file without a name, so that not even a killed process leaves it behind. */
async function openSpool(): Promise<FileHandle> {
  const path = join(tmpdir(), `tusker-part-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

/** A file's own stream would close it on a failure, and leave nothing to send again. */
async function* readSpool(file: FileHandle, size: number): AsyncIterable<Uint8Array> {
  for (let position = 0; position < size; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(SPOOL_READ_BYTES), position });
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

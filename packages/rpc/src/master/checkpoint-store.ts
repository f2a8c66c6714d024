import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import { makeFolderDurably, replaceFileDurably } from "../durable-files.js";
import { BAD_FORMAT, errorCode, RpcError } from "../errors.js";

export type Pages = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Keeps a master's latest checkpoint. */
export interface CheckpointStore {
  /** Yields nothing if there is none yet. */
  read(): AsyncIterable<Uint8Array>;
  /** Replaces it durably, or if `pages` throws, not at all. */
  write(pages: Pages): Promise<void>;
}

/** The magic number, then the format's version. */
const FILE_HEADER = Buffer.from("TCKP\0\0\0\x01", "latin1");
const PAGE_HEADER_BYTES = 8;

export class FileCheckpointStore implements CheckpointStore {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  async *read(): AsyncIterable<Uint8Array> {
    const file = await open(this.#path).catch((error: unknown) => {
      if (errorCode(error) !== "ENOENT") throw error;
    });
    if (!file) return;
    try {
      let { size: left } = await file.stat();
      const take = async (length: number): Promise<Buffer> => {
        if (length > left) throw this.#bad("is damaged or cut short");
        left -= length;
        return (await file.read(Buffer.allocUnsafe(length), 0, length)).buffer;
      };
      if (!FILE_HEADER.equals(await take(FILE_HEADER.length)))
        throw this.#bad("is not a version 1 checkpoint");
      do {
        const header = await take(PAGE_HEADER_BYTES);
        const page = await take(header.readUInt32BE(0));
        if (page.length === 0 || crc32(page) !== header.readUInt32BE(4)) throw this.#bad("is damaged");
        yield page;
      } while (left > 0);
    } finally {
      await file.close();
    }
  }

  async write(pages: Pages): Promise<void> {
    await makeFolderDurably(dirname(this.#path));
    await replaceFileDurably(this.#path, framed(pages));
  }

  #bad(fault: string): RpcError {
    return new RpcError(BAD_FORMAT, `${this.#path} ${fault}. Restore its folder from a backup.`);
  }
}

async function* framed(pages: Pages): AsyncIterable<Uint8Array> {
  yield FILE_HEADER;
  for await (const page of pages) {
    const header = Buffer.allocUnsafe(PAGE_HEADER_BYTES);
    header.writeUInt32BE(crc32(page), header.writeUInt32BE(page.length));
    yield Buffer.concat([header, page]);
  }
}

import { on } from "node:events";
import { createReadStream } from "node:fs";
import { crc32 } from "node:zlib";
import { unlessAborted } from "@tusker/rpc";
import { Parser, type ReadEntry } from "tar";
import { openPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { excerpt } from "../errors.js";
import type { ArchiveFormat } from "./side-file.js";

const TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface ArchiveEntry {
  readonly path: string;
  /** `other`: a device, a pipe or a sparse file. */
  readonly kind: "file" | "folder" | "symbolicLink" | "hardLink" | "other";
  readonly mode: number;
  /** Reading more than this from `content` fails. */
  readonly bytes: number;
  /** Valid until the next entry. A link's content is its target. */
  content(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Each reports what an archive says, and judges none of it. */
export const ARCHIVE_READERS: Readonly<Record<ArchiveFormat, (path: string) => AsyncIterable<ArchiveEntry>>> =
  {
    zip: zipEntries,
    tar: tarEntries,
  };

async function* zipEntries(path: string): AsyncIterable<ArchiveEntry> {
  const zip = await openPromise(path);
  for await (const entry of zip.eachEntry()) {
    const mode = entry.externalFileAttributes >>> 16;
    const kind = (mode & TYPE_BITS) === SYMBOLIC_LINK ? "symbolicLink" : "file";
    yield {
      path: entry.fileName,
      kind: entry.fileName.endsWith("/") ? "folder" : kind,
      mode,
      bytes: entry.uncompressedSize,
      content: () => checkedContent(zip, entry),
    };
  }
}

/** yauzl checks an entry's size, and not its checksum. */
async function* checkedContent(zip: ZipFile, entry: ZipEntry): AsyncIterable<Uint8Array> {
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${excerpt(entry.fileName)} is damaged. Pack it again.`);
}

const TAR_KINDS: Readonly<Partial<Record<ReadEntry["type"], ArchiveEntry["kind"]>>> = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  GNUDumpDir: "folder",
  SymbolicLink: "symbolicLink",
  Link: "hardLink",
};

async function* tarEntries(path: string): AsyncIterable<ArchiveEntry> {
  // The limit is on bytes: a file of zeros is no fault.
  const parser = new Parser({ strict: true, maxDecompressionRatio: Infinity });
  const entries = on(parser, "entry", { close: ["end"] }) as AsyncIterable<[ReadEntry]>;
  // An entry that the parser gives up on would never end.
  const failed = new AbortController();
  parser.on("error", (error) => failed.abort(error));
  parser.on("ignoredEntry", ({ path, type }: ReadEntry) =>
    parser.abort(new Error(`${excerpt(path)} is of the type ${type}. Pack it as a plain file.`)),
  );
  const source = createReadStream(path).on("error", (error) => parser.abort(error));
  source.pipe(parser as unknown as NodeJS.WritableStream);
  try {
    for await (const [entry] of entries) {
      const { path, type, mode = 0, size, linkpath } = entry;
      const content: ArchiveEntry["content"] = () =>
        linkpath ? [Buffer.from(linkpath)] : untilAborted(entry, failed.signal);
      yield { path, kind: TAR_KINDS[type] ?? "other", mode, bytes: size, content };
      entry.resume();
    }
  } finally {
    source.destroy();
  }
}

function untilAborted(chunks: AsyncIterable<Uint8Array>, signal: AbortSignal): AsyncIterable<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return { [Symbol.asyncIterator]: () => ({ next: () => unlessAborted(iterator.next(), signal) }) };
}

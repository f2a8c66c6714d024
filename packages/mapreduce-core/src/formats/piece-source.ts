import { FileSystemError, type FileSystems, type Located } from "@tusker/filesystem";
import { JobError } from "../errors.js";
import type { FilePiece } from "../manifest.js";
import { gather } from "./chunk-reader.js";
import { codecOfFile, decompress } from "./codecs/codecs.js";
import type { Chunks, PieceSource } from "./record-reader.js";

/** How far past its end a piece is read at first, in the hope of finishing its last record. */
const OVERHANG_BYTES = 16 << 10;

export function pieceSource(
  fileSystems: FileSystems,
  piece: FilePiece,
  onRead?: (bytes: number) => void,
): PieceSource {
  return new StoredPiece(fileSystems.locate(piece.location), piece, onRead);
}

// A class, since a generator function made for each of many small files keeps the garbage collector busy.
class StoredPiece implements PieceSource {
  readonly piece: FilePiece;
  readonly #file: Located;
  readonly #onRead: ((bytes: number) => void) | undefined;

  constructor(file: Located, piece: FilePiece, onRead?: (bytes: number) => void) {
    this.#file = file;
    this.piece = piece;
    this.#onRead = onRead;
  }

  async *from(start: number): Chunks {
    const { fs, path } = this.#file;
    const { size, version } = this.piece;
    let position = start;
    for (const end of [Math.min(size, this.piece.end + OVERHANG_BYTES), size]) {
      if (position >= end) continue;
      for await (const chunk of fs.read(path, { start: position, end, version })) {
        position += chunk.length;
        this.#onRead?.(chunk.length);
        yield chunk;
      }
      if (position < end)
        throw new JobError("The file has shrunk since the job began. Run the job on a copy that stays put.");
    }
  }

  async range(start: number, end: number): Promise<Buffer> {
    const { fs, path } = this.#file;
    const { size, version } = this.piece;
    return (await gather(fs.read(path, { start, end: Math.min(end, size), version }), Infinity))!;
  }

  within(start: number, end: number): PieceSource {
    return new StoredPiece(this.#file, { ...this.piece, start, end });
  }
}

export async function wholeFileSource(fileSystems: FileSystems, location: string): Promise<PieceSource> {
  const { fs, path } = fileSystems.locate(location);
  const status = await fs.stat(path);
  if (!status) throw new FileSystemError("NOT_FOUND", path);
  return pieceSource(fileSystems, {
    location,
    name: location,
    size: status.size,
    version: status.version,
    start: 0,
    end: status.size,
  });
}

/** All of the file, decompressed if its name asks for that. */
export function contentOf(source: PieceSource): Chunks {
  const codec = source.piece.size > 0 && codecOfFile(source.piece.name);
  return codec ? decompress(codec, source.from(0)) : source.from(0);
}

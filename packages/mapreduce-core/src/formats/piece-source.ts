import { FileSystemError, type FileSystems } from "@tusker/filesystem";
import { JobError } from "../errors.js";
import type { FilePiece } from "../manifest.js";
import { codecOfFile, decompress } from "./codecs/codecs.js";
import type { Chunks, PieceSource } from "./record-reader.js";

/** How far past its end a piece is read at first, in the hope of finishing its last record. */
const OVERHANG_BYTES = 16 << 10;

export function pieceSource(
  fileSystems: FileSystems,
  piece: FilePiece,
  onRead: (bytes: number) => void = () => {},
): PieceSource {
  const { fs, path } = fileSystems.locate(piece.location);
  const { version } = piece;
  return {
    piece,
    async *from(start: number): Chunks {
      let position = start;
      for (const end of [Math.min(piece.size, piece.end + OVERHANG_BYTES), piece.size]) {
        if (position >= end) continue;
        for await (const chunk of fs.read(path, { start: position, end, version })) {
          position += chunk.length;
          onRead(chunk.length);
          yield chunk;
        }
        if (position < end)
          throw new JobError(
            "The file has shrunk since the job began. Run the job on a copy that stays put.",
          );
      }
    },
    async range(start: number, end: number): Promise<Buffer> {
      const parts: Uint8Array[] = [];
      for await (const part of fs.read(path, { start, end: Math.min(end, piece.size), version }))
        parts.push(part);
      return Buffer.concat(parts);
    },
    within: (start, end) => pieceSource(fileSystems, { ...piece, start, end }),
  };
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

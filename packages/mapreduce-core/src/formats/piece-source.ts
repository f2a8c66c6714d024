import type { FileSystems } from "@tusker/filesystem";
import { JobError } from "../errors.js";
import type { FilePiece } from "../manifest.js";
import type { Chunks, PieceSource } from "./record-reader.js";

/** How far past its end a piece is read at first, in the hope of finishing its last record. */
const OVERHANG_BYTES = 16 << 10;

export function pieceSource(
  fileSystems: FileSystems,
  piece: FilePiece,
  onRead: (bytes: number) => void = () => {},
): PieceSource {
  const { fs, path } = fileSystems.locate(piece.location);
  return {
    piece,
    async *from(start: number): Chunks {
      let position = start;
      for (const end of [Math.min(piece.size, piece.end + OVERHANG_BYTES), piece.size]) {
        if (position >= end) continue;
        for await (const chunk of fs.read(path, { start: position, end })) {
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
      for await (const part of fs.read(path, { start, end: Math.min(end, piece.size) })) parts.push(part);
      return Buffer.concat(parts);
    },
  };
}

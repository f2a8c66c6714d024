import type { FileSystems } from "@tusker/filesystem";
import { lineBlocks } from "../formats/line-blocks.js";
import { Lines } from "../formats/lines.js";
import { openText } from "../formats/text-file.js";
import type { FilePiece } from "../manifest.js";
import { ByteWriter } from "../records/byte-writer.js";
import type { RecordPosition } from "./user-context.js";

/** Past this offset, counting the lines before a bad record would keep the user waiting. */
const LINE_COUNT_BYTES_MAX = 1 << 30;

export interface InputOptions {
  readonly fileSystems: FileSystems;
  readonly encoding: string | undefined;
  readonly recordBytesMax: number;
}

/** Reads pieces of files, a block of lines at a time. */
export class MapInput implements RecordPosition {
  readonly lines = new Lines();
  bytesRead = 0;
  readonly #options: InputOptions;
  readonly #block = new ByteWriter();
  #piece: FilePiece | undefined;

  constructor(options: InputOptions) {
    this.#options = options;
  }

  file(): string {
    return this.#piece?.name ?? "";
  }

  offset(): number {
    return this.#piece ? this.lines.offset() : 0;
  }

  /** Loads each block into `lines`, and yields for the caller to step through it. */
  async *blocks(piece: FilePiece): AsyncIterable<Lines> {
    const { fileSystems, encoding, recordBytesMax } = this.#options;
    const { lines } = this;
    const text = await openText(fileSystems, piece, encoding, (bytes) => (this.bytesRead += bytes));
    if (!text) return;
    this.#piece = piece;
    let skipsLine = text.startsMidLine;
    for await (const block of lineBlocks(text.chunks, text.firstOffset, recordBytesMax, this.#block)) {
      lines.load(block, text.endOffset, text.decode);
      if (skipsLine) lines.next();
      skipsLine = false;
      yield lines;
      if (block.offset + block.length >= text.endOffset) break;
    }
    this.#piece = undefined;
  }

  /** Words a position for a person. A piece does not know its line numbers, so this reads from the top. */
  async describe(piece: FilePiece, offset: number): Promise<string> {
    const line = offset <= LINE_COUNT_BYTES_MAX && (await this.#lineAt(piece, offset).catch(() => false));
    return line ? `${piece.name}, line ${line} (byte ${offset})` : `${piece.name}, byte ${offset}`;
  }

  async #lineAt(piece: FilePiece, offset: number): Promise<number | false> {
    let line = 0;
    for await (const lines of new MapInput(this.#options).blocks({ ...piece, start: 0, end: piece.size })) {
      while (lines.next()) {
        line++;
        if (lines.offset() >= offset) return line;
      }
    }
    return false;
  }
}

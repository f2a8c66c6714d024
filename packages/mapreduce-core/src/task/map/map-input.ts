import type { FileSystems } from "@tusker/filesystem";
import { within } from "../../check/record-window.js";
import { pieceSource } from "../../formats/piece-source.js";
import { loadReader } from "../../formats/readers.js";
import type { ReaderOptions, RecordReader, Records } from "../../formats/record-reader.js";
import { type Input, text } from "../../job/inputs.js";
import type { FilePiece } from "../../manifest.js";
import type { RecordPosition } from "../user-code/user-context.js";

/** Past this offset, counting the lines before a bad record would keep the user waiting. */
const LINE_COUNT_BYTES_MAX = 1 << 30;

export interface InputOptions extends ReaderOptions {
  readonly fileSystems: FileSystems;
  /** Left out, it is `text()`. */
  readonly input?: Input<unknown> | undefined;
}

/** Reads pieces of files in one format, one piece and one block of records at a time. */
export class MapInput implements RecordPosition {
  bytesRead = 0;
  readonly #options: InputOptions;
  #reader: RecordReader | undefined;
  #piece: FilePiece | undefined;
  #records: Records | undefined;

  constructor(options: InputOptions) {
    this.#options = options;
  }

  file(): string {
    return this.#piece?.name ?? "";
  }

  offset(): number {
    return this.#records?.offset() ?? 0;
  }

  /** The caller steps through each block before asking for the next. */
  async *blocks(piece: FilePiece): AsyncIterable<Records> {
    const { fileSystems, input = text() } = this.#options;
    this.#reader ??= await loadReader(input, this.#options);
    this.#piece = piece;
    const source = pieceSource(fileSystems, piece, (bytes) => (this.bytesRead += bytes));
    const blocks = this.#reader.blocks(source);
    for await (const records of piece.records ? within(blocks, piece.records) : blocks) {
      this.#records = records;
      yield records;
    }
    this.#piece = undefined;
    this.#records = undefined;
  }

  /** Words a position for a person. A piece does not know its line numbers, so this reads from the top. */
  async describe(piece: FilePiece, offset: number): Promise<string> {
    const source = pieceSource(this.#options.fileSystems, { ...piece, start: 0, end: piece.size });
    const line =
      offset <= LINE_COUNT_BYTES_MAX && (await this.#reader?.lineAt?.(source, offset).catch(() => 0));
    return line ? `${piece.name}, line ${line} (byte ${offset})` : `${piece.name}, byte ${offset}`;
  }
}

import { isAscii, isUtf8 } from "node:buffer";
import { JobError } from "../../errors.js";
import { Memory } from "../../records/memory.js";
import { LF, type LineBlock, PRINTABLE_BYTES_MAX } from "./line-blocks.js";

/** Decodes one line of a file that is not UTF-8. */
export type Decode = (bytes: Uint8Array) => string;

export function decodeStrictly(bytes: Buffer, decode: Decode | undefined): string {
  if (decode) return decode(bytes);
  if (isUtf8(bytes)) return bytes.toString();
  throw new JobError(
    "The line is not valid UTF-8. If the file is text, name its encoding in the job's input, " +
      'as in text({ encoding: "windows-1252" }). If it is compressed, its name must end in .gz, .zst or the like.',
  );
}

/**
 * A cursor over a block's lines. The block is decoded once, as Latin-1: that is a plain copy, its
 * indices are byte offsets, and it is right for every ASCII line. Only the other lines are decoded
 * again, so one of them never turns its neighbours into two-byte strings.
 */
export class Lines {
  memory = Memory.allocate(0);
  /** The current line, without its ending. */
  start = 0;
  end = 0;
  private nextStart = 0;
  private startLimit = 0;
  private blockOffset = 0;
  private latin1 = "";
  private decode: Decode | undefined;
  private blockIsUtf8 = true;
  // The next of each at or after the line that last looked, or the block's length. Remembering
  // them keeps a search for something rare from crossing the block once for every line.
  private nextLf = 0;
  private nextCr = 0;
  private nextMark = 0;
  private nextNonAscii = 0;

  /** Lines that start at `endOffset` or later belong to the next split. */
  load({ memory, length, offset }: LineBlock, endOffset: number, decode: Decode | undefined): void {
    const bytes = memory.bytes.subarray(0, length);
    const ascii = isAscii(bytes);
    this.memory = memory;
    this.latin1 = bytes.toString("latin1");
    this.decode = decode;
    this.blockIsUtf8 = ascii || (!decode && isUtf8(bytes));
    this.blockOffset = offset;
    this.startLimit = Math.max(0, Math.min(length, endOffset - offset)) | 0;
    this.nextStart = 0;
    this.nextLf = -1;
    this.nextCr = -1;
    this.nextMark = -1;
    this.nextNonAscii = ascii ? length : -1;
  }

  next(): boolean {
    const start = this.nextStart;
    if (start >= this.startLimit) return false;
    if (this.nextLf < start) this.nextLf = this.find("\n", start);
    if (this.nextCr < start) this.nextCr = this.find("\r", start);
    const end = Math.min(this.nextLf, this.nextCr);
    this.start = start;
    this.end = end;
    this.nextStart = end < this.nextLf && this.memory.view.getUint8(end + 1) === LF ? end + 2 : end + 1;
    return true;
  }

  /** Where the current line starts in its file. */
  offset(): number {
    return this.blockOffset + this.start;
  }

  /** Whether the line's bytes can stand for its text. */
  isUtf8(): boolean {
    return this.blockIsUtf8;
  }

  /** After the line's ending. */
  afterEnd(): number {
    return Math.min(this.nextStart, this.latin1.length);
  }

  /** Where `mark` first stands in the line, or the line's end. Every call must ask for the same one. */
  first(mark: string): number {
    if (this.nextMark < this.start) this.nextMark = this.find(mark, this.start);
    return Math.min(this.nextMark, this.end);
  }

  /** Part of the current line. Calls must move forwards. */
  text(start: number, end: number): string {
    if (this.nextNonAscii < start) this.nextNonAscii = this.findNonAscii(start);
    if (this.nextNonAscii >= end) return this.latin1.slice(start, end);
    if (this.blockIsUtf8) return this.memory.bytes.toString(undefined, start, end);
    return decodeStrictly(this.memory.bytes.subarray(start, end), this.decode);
  }

  printable(): string {
    return this.memory.bytes.toString(
      "utf8",
      this.start,
      Math.min(this.end, this.start + PRINTABLE_BYTES_MAX),
    );
  }

  private find(character: string, from: number): number {
    const at = this.latin1.indexOf(character, from);
    return at < 0 ? this.latin1.length : at;
  }

  private findNonAscii(from: number): number {
    const { view } = this.memory;
    const { length } = this.latin1;
    let at = from;
    while (at + 8 <= length && ((view.getInt32(at, true) | view.getInt32(at + 4, true)) & 0x80808080) === 0)
      at += 8;
    while (at < length && view.getUint8(at) < 0x80) at++;
    return at;
  }
}

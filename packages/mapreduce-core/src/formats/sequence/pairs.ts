import { ByteWriter } from "../../records/byte-writer.js";
import type { Memory } from "../../records/memory.js";
import type { Records, Utf8Sink } from "../record-reader.js";
import { PRINTABLE_BYTES_MAX } from "../text/line-blocks.js";
import type { SequenceHeader } from "./header.js";
import { vintBytes } from "./vint.js";
import { showWritable, WRITABLES, type Writable } from "./writables.js";

/** A block of a SequenceFile's pairs, decompressed and laid end to end. */
export class Pairs implements Records {
  readonly bytes = new ByteWriter();
  copy: Records["copy"];
  /** Where each key and each value starts, and where the last value ends. */
  private readonly bounds = [0];
  private readonly offsets: number[] = [];
  private current = -1;
  private readonly key: Writable;
  private readonly value: Writable;
  private readonly line = new ByteWriter();

  constructor({ key, value }: SequenceHeader, copiesAsText: boolean) {
    this.key = key;
    this.value = value;
    this.copy = copiesAsText ? this.copyAsText : undefined;
  }

  get count(): number {
    return this.offsets.length;
  }

  clear(): void {
    this.bytes.length = 0;
    this.bounds.length = 1;
    this.offsets.length = 0;
    this.current = -1;
  }

  /** Takes a pair's key, and then its value. */
  addSide(from: Memory, start: number, end: number, offset: number): void {
    this.bytes.writeRange(from, start, end);
    if (this.bounds.push(this.bytes.length) % 2 === 1) this.offsets.push(offset);
  }

  next(): boolean {
    if (this.current + 1 >= this.offsets.length) return false;
    this.current++;
    return true;
  }

  read(): unknown {
    return [this.readSide(this.key, 0), this.readSide(this.value, 1)];
  }

  offset(): number {
    return this.offsets[this.current] ?? 0;
  }

  printable(): string {
    this.writeLine();
    return this.line.written().toString("utf8", 0, PRINTABLE_BYTES_MAX);
  }

  private copyAsText(sink: Utf8Sink): void {
    const keyEnd = this.writeLine();
    sink.writeUtf8(this.line.memory, 0, keyEnd, keyEnd + 1, this.line.length);
  }

  /** Writes `key TAB value`, and returns where the key ends. */
  private writeLine(): number {
    this.line.length = 0;
    this.writeSide(this.key, 0);
    const keyEnd = this.line.length;
    this.line.writeText("\t");
    this.writeSide(this.value, 1);
    return keyEnd;
  }

  private writeSide(writable: Writable, side: 0 | 1): void {
    const { memory } = this.bytes;
    const start = this.bounds[2 * this.current + side]!;
    const end = this.bounds[2 * this.current + side + 1]!;
    if (writable === WRITABLES.text)
      this.line.writeRange(memory, Math.min(end, start + vintBytes(memory.view, start)), end);
    else this.line.writeText(showWritable(writable, this.readSide(writable, side)));
  }

  private readSide(writable: Writable, side: 0 | 1): unknown {
    const at = 2 * this.current + side;
    return writable.read(this.bytes.memory, this.bounds[at]!, this.bounds[at + 1]!);
  }
}

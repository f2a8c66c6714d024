import { ByteWriter } from "../records/byte-writer.js";
import type { Groups } from "../records/groups.js";
import { STRING_KEY } from "../records/keys.js";
import { unsupportedKey } from "../records/types.js";
import { utf8Start } from "../records/values.js";
import { jsonText } from "./json-text.js";
import { LF } from "./line-blocks.js";

const TAB = 0x09;
const FLUSH_BYTES = 256 << 10;

/** Writes `key TAB value` lines as Hadoop does: nothing is escaped, and a null side is left out. */
export class TextWriter {
  pairs = 0;
  private readonly out = new ByteWriter();
  /** The end of the last whole line. What lies beyond is left from a pair that was refused. */
  private linesEnd = 0;
  private readonly drain: (lines: ByteWriter) => void;

  constructor(drain: (lines: ByteWriter) => void) {
    this.drain = drain;
  }

  write(key: unknown, value: unknown): void {
    if (key === undefined || Number.isNaN(key)) throw unsupportedKey(key);
    this.out.length = this.linesEnd;
    if (key !== null) this.writeSide(key);
    this.endWithValue(key !== null, value);
  }

  /** Writes the current key of `groups` with a value. */
  writeWithKey(groups: Groups, value: unknown): void {
    if (this.copyKey(groups)) this.endWithValue(true, value);
    else this.write(groups.key(), value);
  }

  /** Writes the current key of `groups` with its next value. Strings are never decoded. */
  copyPair(groups: Groups): void {
    const textStart = utf8Start(groups.values, groups.valuesStart);
    if (textStart >= 0 && this.copyKey(groups)) {
      groups.skipValue();
      this.out.writeByte(TAB);
      this.out.writeRange(groups.values, textStart, groups.valuesStart);
      this.endLine();
    } else {
      this.writeWithKey(groups, groups.takeValue());
    }
  }

  flush(): void {
    this.out.length = this.linesEnd;
    this.linesEnd = 0;
    if (this.out.length > 0) this.drain(this.out);
  }

  private copyKey({ keys, keyStart, keyEnd }: Groups): boolean {
    if (keys.view.getUint8(keyStart) !== STRING_KEY) return false;
    this.out.length = this.linesEnd;
    this.out.writeRange(keys, keyStart + 1, keyEnd);
    return true;
  }

  private endWithValue(hasKey: boolean, value: unknown): void {
    const hasValue = value !== undefined && value !== null;
    if (hasKey && hasValue) this.out.writeByte(TAB);
    if (hasValue) this.writeSide(value);
    if (hasKey || hasValue) this.endLine();
  }

  private endLine(): void {
    this.out.writeByte(LF);
    this.linesEnd = this.out.length;
    this.pairs++;
    if (this.linesEnd >= FLUSH_BYTES) this.flush();
  }

  private writeSide(side: unknown): void {
    if (!Array.isArray(side)) {
      this.writeField(side);
      return;
    }
    for (let i = 0; i < side.length; i++) {
      if (i > 0) this.out.writeByte(TAB);
      this.writeField(side[i]);
    }
  }

  private writeField(field: unknown): void {
    if (typeof field === "string") this.out.writeText(field);
    else if (typeof field === "number") this.out.writeText(`${field}`);
    else if (field instanceof Uint8Array) this.out.writeBytes(field);
    else if (field !== undefined && field !== null) this.out.writeText(jsonText(field));
  }
}

import type { Groups } from "../../records/groups.js";
import { STRING_KEY } from "../../records/keys.js";
import type { Memory } from "../../records/memory.js";
import { unsupportedKey } from "../../records/types.js";
import { utf8Start } from "../../records/values.js";
import { jsonText } from "../json/json-text.js";
import { BufferedWriter, type Drain } from "../pair-writer.js";
import { LF } from "./line-blocks.js";

const TAB = 0x09;

/** Writes `key TAB value` lines as Hadoop does: nothing is escaped, and a null side is left out. */
export class TextWriter extends BufferedWriter {
  private readonly separator: string;

  constructor(drain: Drain, separator = "\t") {
    super(drain);
    this.separator = separator;
  }

  write(key: unknown, value: unknown): void {
    if (key === undefined || Number.isNaN(key)) throw unsupportedKey(key);
    this.startPair();
    if (key !== null) this.writeSide(key);
    this.endWithValue(key !== null, value);
  }

  override writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    this.startPair();
    this.out.writeRange(from, start, keyEnd);
    if (valueStart <= end) {
      this.writeSeparator();
      this.out.writeRange(from, valueStart, end);
    }
    this.endLine();
  }

  override writeWithKey(groups: Groups, value: unknown): void {
    if (this.copyKey(groups)) this.endWithValue(true, value);
    else this.write(groups.key(), value);
  }

  /** Strings are never decoded. */
  override copyPair(groups: Groups): void {
    const textStart = utf8Start(groups.values, groups.valuesStart);
    if (textStart >= 0 && this.copyKey(groups)) {
      groups.skipValue();
      this.writeSeparator();
      this.out.writeRange(groups.values, textStart, groups.valuesStart);
      this.endLine();
    } else {
      this.writeWithKey(groups, groups.takeValue());
    }
  }

  private copyKey({ keys, keyStart, keyEnd }: Groups): boolean {
    if (keys.view.getUint8(keyStart) !== STRING_KEY) return false;
    this.startPair();
    this.out.writeRange(keys, keyStart + 1, keyEnd);
    return true;
  }

  private endWithValue(hasKey: boolean, value: unknown): void {
    const hasValue = value !== undefined && value !== null;
    if (hasKey && hasValue) this.writeSeparator();
    if (hasValue) this.writeSide(value);
    if (hasKey || hasValue) this.endLine();
  }

  private writeSeparator(): void {
    if (this.separator === "\t") this.out.writeByte(TAB);
    else this.out.writeText(this.separator);
  }

  private endLine(): void {
    this.out.writeByte(LF);
    this.endPair();
  }

  private writeSide(side: unknown): void {
    if (!Array.isArray(side)) {
      this.writeField(side);
      return;
    }
    for (let i = 0; i < side.length; i++) {
      if (i > 0) this.writeSeparator();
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

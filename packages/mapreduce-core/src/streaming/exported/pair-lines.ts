/**
 * A typed pair as a line of printable ASCII, which any engine can carry and sort:
 *
 *     the key's group TAB the rest of the key TAB its place in the input TAB the value
 *
 * Key and value are the engine's own bytes, escaped in a way that keeps their order. So a bytewise sort of
 * the lines puts keys in key order, and each key's values in input order.
 */
import { excerpt, JobError } from "../../errors.js";
import type { Key, Value } from "../../job/data.js";
import type { Job } from "../../job/define-job.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { leadingPartsEnd, reverseParts } from "../../records/key-parts.js";
import { readKey, writeKey } from "../../records/keys.js";
import { readValue, writeValue } from "../../records/values.js";

/** `!` sorts before every byte that stands for itself, and `~` after. */
const ESCAPES = Array.from(
  { length: 256 },
  (_, byte) => `${byte < 0x22 ? "!" : "~"}${byte.toString(16).padStart(2, "0")}`,
);
const LINE = /^(([!~][!-~]+)\t[!-~]*)\t([ -~]+)\t([!-~]+)$/;

export interface PairLine {
  readonly group: string;
  /** The first two fields. */
  readonly key: string;
  readonly place: string;
  readonly value: string;
}

export function formatLine({ key, place, value }: Omit<PairLine, "group">): string {
  return `${key}\t${place}\t${value}\n`;
}

export function parseLine(line: string): PairLine {
  const [, key, group, place, value] = LINE.exec(line) ?? [];
  if (value !== undefined) return { group: group!, key: key!, place: place!, value };
  throw new JobError(`This line is not from the map or combine stage: ${excerpt(line)}`);
}

/** Sorts by file, and then by each number in turn. */
export function formatOrigin(file: string, start: number): string {
  return `${escapeBytes(Buffer.from(file).toString("latin1"))} ${sortableNumber(start)}`;
}

export function sortableNumber(number: number): string {
  const digits = number.toString(36);
  return digits.length.toString(36) + digits;
}

function escapeBytes(latin1: string): string {
  return latin1.replace(/[^"-}]/g, (byte) => ESCAPES[byte.charCodeAt(0)]!);
}

/** Turns one job's keys and values into fields, and back. */
export class PairCodec {
  readonly #bytes = new ByteWriter();
  readonly #descending: readonly boolean[] | undefined;
  readonly #groupBy: number | undefined;

  constructor({ order, groupBy }: Pick<Job, "order" | "groupBy">) {
    this.#descending = order?.map((direction) => direction === "desc");
    this.#groupBy = groupBy;
  }

  formatKey(key: unknown): string {
    const bytes = this.#bytes;
    bytes.length = 0;
    writeKey(bytes, key);
    if (this.#descending) reverseParts(bytes, 0, this.#descending);
    const groupEnd = this.#groupBy
      ? leadingPartsEnd(bytes.memory, 0, bytes.length, this.#groupBy)
      : bytes.length;
    return `${this.#escape(0, groupEnd)}\t${this.#escape(groupEnd, bytes.length)}`;
  }

  formatValue(value: unknown): string {
    this.#bytes.length = 0;
    writeValue(this.#bytes, value);
    return this.#escape(0, this.#bytes.length);
  }

  parseKey(fields: string): Key {
    const { memory, length } = this.#unescape(fields.replace("\t", ""));
    return readKey(memory, 0, length);
  }

  parseValue(field: string): Value {
    return readValue(this.#unescape(field).memory, 0);
  }

  #escape(start: number, end: number): string {
    return escapeBytes(this.#bytes.memory.bytes.toString("latin1", start, end));
  }

  #unescape(text: string): ByteWriter {
    const bytes = this.#bytes;
    bytes.length = 0;
    for (let at = 0; at < text.length; at++) {
      const isEscape = text[at] === "!" || text[at] === "~";
      bytes.writeByte(isEscape ? Number.parseInt(text.slice(at + 1, at + 3), 16) : text.charCodeAt(at));
      if (isEscape) at += 2;
    }
    return bytes;
  }
}

/**
 * A script's key as the shuffle sees it. The engine sorts by bytes alone, so a comparator becomes an encoding:
 *
 *     a rank for each spec, the key itself, the key's length
 *
 * The ranks compare as the comparator would, and the key settles ties, which keeps equal keys together.
 */
import type { ByteWriter } from "../records/byte-writer.js";
import { invert } from "../records/key-parts.js";
import { hashBytes, terminate } from "../records/keys.js";
import type { Memory } from "../records/memory.js";
import { KeyPart, type KeySpec } from "./key-specs.js";
import type { StreamingJob } from "./streaming-job.js";

const MISSING = 0;
const NEGATIVE = 1;
const PRESENT = 2;

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
/** The engine's own mark of a string. */
const TAG_BYTES = 1;
const LENGTH_BYTES = 4;

type KeyOptions = Pick<StreamingJob, "sortBy" | "partitionBy" | "keyFieldSeparator">;

export class ShuffleKeys {
  /** If so, a key needs no `encode`. */
  readonly arePlain: boolean;
  private readonly options: KeyOptions;
  private readonly part: KeyPart;

  constructor(options: KeyOptions) {
    this.arePlain = options.sortBy.length === 0;
    this.options = options;
    this.part = new KeyPart(options.keyFieldSeparator);
  }

  encode(out: ByteWriter, key: Memory, start: number, end: number): void {
    const { part } = this;
    for (const spec of this.options.sortBy) {
      const rankStart = out.length;
      if (!part.find(spec, key, start, end)) out.writeByte(MISSING);
      else if (spec.numeric) writeNumberRank(out, key, part.start, part.end);
      else writeBytesRank(out, key, part.start, Math.max(part.start, part.end));
      if (spec.reversed) invert(out.memory.view, rankStart, out.length);
    }
    out.writeRange(key, start, end);
    if (!this.arePlain) writeLength(out, end - start);
  }

  /** Where the script's key starts in a key that comes from the engine. */
  startIn({ view }: Memory, start: number, end: number): number {
    return this.arePlain ? start + TAG_BYTES : end - LENGTH_BYTES - view.getUint32(end - LENGTH_BYTES);
  }

  endIn(end: number): number {
    return this.arePlain ? end : end - LENGTH_BYTES;
  }

  /** Of a key that comes from the engine: the part file that Hadoop would choose. */
  partition(keys: Memory, start: number, end: number, partitions: number): number {
    return (this.hash(keys, this.startIn(keys, start, end), this.endIn(end)) & 0x7fffffff) % partitions;
  }

  private hash(key: Memory, start: number, end: number): number {
    const { partitionBy } = this.options;
    if (!partitionBy) return hashBytes(1, key, start, end);
    if (partitionBy.length === 0) return hashJavaString(key, start, end);
    return this.hashParts(partitionBy, key, start, end);
  }

  private hashParts(specs: readonly KeySpec[], key: Memory, start: number, end: number): number {
    const { part } = this;
    let hash = 0;
    for (const spec of specs) {
      if (part.find(spec, key, start, end)) hash = hashBytes(hash, key, part.start, part.end);
    }
    return hash;
  }
}

function hashJavaString({ bytes }: Memory, start: number, end: number): number {
  const text = bytes.toString("utf8", start, end);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

function writeBytesRank(out: ByteWriter, key: Memory, start: number, end: number): void {
  out.writeByte(PRESENT);
  const contentStart = out.length;
  out.writeRange(key, start, end);
  terminate(out, contentStart);
}

/** The sign, the number of whole digits, then the digits: exact at any length. What is no number ranks as 0. */
function writeNumberRank(out: ByteWriter, key: Memory, start: number, end: number): void {
  const { view } = key;
  const isNegative = start < end && view.getUint8(start) === MINUS;
  let wholeStart = isNegative ? start + 1 : start;
  while (wholeStart < end && view.getUint8(wholeStart) === ZERO) wholeStart++;
  const wholeEnd = digitsEnd(view, wholeStart, end);
  out.writeByte(isNegative ? NEGATIVE : PRESENT);
  const magnitudeStart = out.length;
  writeLength(out, wholeEnd - wholeStart);
  out.writeRange(key, wholeStart, wholeEnd);
  if (wholeEnd < end && view.getUint8(wholeEnd) === POINT)
    out.writeRange(key, wholeEnd + 1, digitsEnd(view, wholeEnd + 1, end));
  out.writeByte(0);
  if (isNegative) invert(out.memory.view, magnitudeStart, out.length);
}

function digitsEnd(view: DataView, start: number, end: number): number {
  let at = start;
  while (at < end && view.getUint8(at) >= ZERO && view.getUint8(at) <= ZERO + 9) at++;
  return at;
}

/** Big-endian, so that it sorts. */
function writeLength(out: ByteWriter, length: number): void {
  out.reserve(LENGTH_BYTES);
  out.memory.view.setUint32(out.length, length);
  out.length += LENGTH_BYTES;
}

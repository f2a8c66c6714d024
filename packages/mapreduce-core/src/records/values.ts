/**
 * Values as bytes. The first byte tells how long a value is, or that a 32-bit length follows, so
 * values can be laid end to end and stepped over without being decoded.
 */
import type { Value } from "../job/data.js";
import type { ByteWriter } from "./byte-writer.js";
import { readFieldName } from "./field-names.js";
import type { Memory } from "./memory.js";
import { readText } from "./read-text.js";
import { checkNesting, isPlainObject, unsupportedValue } from "./types.js";

/** Tags below this are the integers that they spell. */
const UNDEFINED = 0x70;
const NULL = 0x71;
const FALSE = 0x72;
const TRUE = 0x73;
const INT32 = 0x74;
export const FLOAT = 0x75;
const LONG_STRING = 0x76;
const BIGINT = 0x77;
const BYTES = 0x78;
const BUFFER = 0x79;
const ARRAY = 0x7a;
const OBJECT = 0x7b;
/** Tags from this one up are strings of `tag - SHORT_STRING` bytes. */
export const SHORT_STRING = 0x80;
const SHORT_STRING_BYTES_MAX = 0x7f;

const SIZED_HEADER_BYTES = 5;

export function writeValue(out: ByteWriter, value: unknown, depth = 0): void {
  if (typeof value === "number") writeNumber(out, value, false);
  else if (typeof value === "string") writeString(out, value);
  else writeOther(out, value, depth);
}

const NUMBER_BYTES_MAX = 9;

/** Returns the offset after it. A `foldable` number takes the room that any other would need. */
export function putNumber(view: DataView, at: number, value: number, foldable: boolean): number {
  if (foldable || (value | 0) !== value || Object.is(value, -0)) {
    view.setUint8(at, FLOAT);
    view.setFloat64(at + 1, value, true);
    return at + NUMBER_BYTES_MAX;
  }
  if (value >= 0 && value < UNDEFINED) {
    view.setUint8(at, value);
    return at + 1;
  }
  view.setUint8(at, INT32);
  view.setInt32(at + 1, value, true);
  return at + 5;
}

/** Writes a string value from bytes that are already UTF-8. */
export function writeUtf8Value(out: ByteWriter, from: Memory, start: number, end: number): void {
  if (end - start <= SHORT_STRING_BYTES_MAX) {
    out.writeByte(SHORT_STRING + end - start);
  } else {
    out.writeByte(LONG_STRING);
    out.writeUint32(end - start);
  }
  out.writeRange(from, start, end);
}

export function writeNumber(out: ByteWriter, value: number, foldable: boolean): void {
  out.reserve(NUMBER_BYTES_MAX);
  out.length = putNumber(out.memory.view, out.length, value, foldable);
}

function writeString(out: ByteWriter, text: string): void {
  const start = out.length;
  if (text.length <= SHORT_STRING_BYTES_MAX) {
    out.writeByte(SHORT_STRING);
    out.writeText(text);
    const bytes = out.length - start - 1;
    out.memory.view.setUint8(start, SHORT_STRING + bytes);
    if (bytes <= SHORT_STRING_BYTES_MAX) return;
    out.length = start;
  }
  out.writeByte(LONG_STRING);
  out.writeUint32(0);
  out.writeText(text);
  fillInSize(out, start);
}

function writeOther(out: ByteWriter, value: unknown, depth: number): void {
  if (value === undefined || value === null) out.writeByte(value === null ? NULL : UNDEFINED);
  else if (typeof value === "boolean") out.writeByte(value ? TRUE : FALSE);
  else writeSized(out, value, depth);
}

function writeSized(out: ByteWriter, value: unknown, depth: number): void {
  checkNesting(depth);
  const start = out.length;
  out.reserve(SIZED_HEADER_BYTES);
  out.length += SIZED_HEADER_BYTES;
  let tag: number;
  if (Array.isArray(value)) {
    tag = ARRAY;
    for (let i = 0; i < value.length; i++) writeValue(out, value[i], depth + 1);
  } else if (isPlainObject(value)) {
    tag = OBJECT;
    for (const name in value) {
      writeString(out, name);
      writeValue(out, value[name], depth + 1);
    }
  } else if (value instanceof Uint8Array) {
    tag = Buffer.isBuffer(value) ? BUFFER : BYTES;
    out.writeBytes(value);
  } else if (typeof value === "bigint") {
    tag = BIGINT;
    out.writeText(value.toString());
  } else {
    throw unsupportedValue(value);
  }
  out.memory.view.setUint8(start, tag);
  fillInSize(out, start);
}

function fillInSize(out: ByteWriter, start: number): void {
  out.memory.view.setInt32(start + 1, out.length - start - SIZED_HEADER_BYTES, true);
}

export function valueEnd({ view }: Memory, at: number): number {
  const tag = view.getUint8(at);
  if (tag < INT32) return at + 1;
  if (tag >= SHORT_STRING) return at + 1 + tag - SHORT_STRING;
  if (tag === INT32) return at + 5;
  return tag === FLOAT ? at + 9 : at + SIZED_HEADER_BYTES + view.getInt32(at + 1, true);
}

/** Where the UTF-8 of the value at `at` starts, or -1 if it is not a string. */
export function utf8Start({ view }: Memory, at: number): number {
  const tag = view.getUint8(at);
  if (tag >= SHORT_STRING) return at + 1;
  return tag === LONG_STRING ? at + SIZED_HEADER_BYTES : -1;
}

export function readValue(memory: Memory, at: number): Value {
  const { view } = memory;
  const tag = view.getUint8(at);
  if (tag < UNDEFINED) return tag;
  if (tag === INT32) return view.getInt32(at + 1, true);
  if (tag === FLOAT) return view.getFloat64(at + 1, true);
  if (tag >= SHORT_STRING) return readText(memory, at + 1, at + 1 + tag - SHORT_STRING);
  return readOther(memory, tag, at + SIZED_HEADER_BYTES, valueEnd(memory, at));
}

function readOther(memory: Memory, tag: number, start: number, end: number): Value {
  switch (tag) {
    case UNDEFINED:
      return undefined;
    case NULL:
      return null;
    case FALSE:
    case TRUE:
      return tag === TRUE;
    case LONG_STRING:
      return memory.bytes.toString(undefined, start, end);
    case BIGINT:
      return BigInt(memory.bytes.toString("latin1", start, end));
    case BYTES:
      return new Uint8Array(memory.bytes.subarray(start, end));
    case BUFFER:
      return Buffer.from(memory.bytes.subarray(start, end));
    case ARRAY: {
      const items: Value[] = [];
      for (let at = start; at < end; at = valueEnd(memory, at)) items.push(readValue(memory, at));
      return items;
    }
    default:
      return readObject(memory, start, end);
  }
}

function readObject(memory: Memory, start: number, end: number): Value {
  const object: Record<string, Value> = {};
  for (let at = start; at < end; at = valueEnd(memory, at)) {
    const nameAt = at;
    at = valueEnd(memory, nameAt);
    const isShort = memory.view.getUint8(nameAt) >= SHORT_STRING;
    const name = isShort ? readFieldName(memory, nameAt + 1, at) : (readValue(memory, nameAt) as string);
    const value = readValue(memory, at);
    // Assigning to this name would set the prototype, and lose the field.
    if (name !== "__proto__") object[name] = value;
    else Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return object;
}

/**
 * Keys as bytes whose order is the keys' order: a tag, then the content. A whole key ends where its
 * bytes do. Inside a tuple, strings and bytes end with 00, and spell 00 and 01 as 01 01 and 01 02.
 * A descending part has all its bits inverted, its tag too, so a key can be read without its job.
 */
import type { Key } from "../job/data.js";
import { ByteWriter } from "./byte-writer.js";
import type { Memory } from "./memory.js";
import { numberKeyEnd, readNumberKey, writeBigIntKey, writeNumberKey } from "./number-keys.js";
import { readText } from "./read-text.js";
import { checkNesting, unsupportedKey } from "./types.js";

export const END = 0;
const ESCAPE = 1;

const NULL = 1;
const FALSE = 2;
const TRUE = 3;
export const NUMBER = 4;
export const STRING_KEY = 5;
const BYTES = 6;
export const TUPLE = 7;
export const DESCENDING_TAG_MIN = TUPLE ^ 0xff;

/** Whether a tag is followed by any number of bytes. */
export function isText(tag: number): boolean {
  return tag === STRING_KEY || tag === BYTES;
}

export function writeKey(out: ByteWriter, key: unknown): void {
  if (typeof key === "string") {
    out.writeByte(STRING_KEY);
    out.writeText(key);
  } else {
    writeAnyKey(out, key, 0);
  }
}

function writeAnyKey(out: ByteWriter, key: unknown, depth: number): void {
  if (typeof key === "string" || key instanceof Uint8Array) {
    out.writeByte(typeof key === "string" ? STRING_KEY : BYTES);
    const start = out.length;
    if (typeof key === "string") out.writeText(key);
    else out.writeBytes(key);
    if (depth > 0) terminate(out, start);
  } else if (typeof key === "number") {
    out.writeByte(NUMBER);
    writeNumberKey(out, key);
  } else if (typeof key === "bigint") {
    out.writeByte(NUMBER);
    writeBigIntKey(out, key);
  } else if (Array.isArray(key)) {
    checkNesting(depth);
    out.writeByte(TUPLE);
    for (let i = 0; i < key.length; i++) writeAnyKey(out, key[i], depth + 1);
    out.writeByte(END);
  } else if (typeof key === "boolean") {
    out.writeByte(key ? TRUE : FALSE);
  } else if (key === null) {
    out.writeByte(NULL);
  } else {
    throw unsupportedKey(key);
  }
}

/** Gives the string or bytes from `start` to the end of `out` the form that they have inside a tuple. */
export function terminate(out: ByteWriter, start: number): void {
  const { view, bytes } = out.memory;
  let plainEnd = start;
  while (plainEnd < out.length && view.getUint8(plainEnd) > ESCAPE) plainEnd++;
  if (plainEnd < out.length) {
    const rest = Buffer.from(bytes.subarray(plainEnd, out.length));
    out.length = plainEnd;
    for (const byte of rest) {
      if (byte <= ESCAPE) out.writeByte(ESCAPE);
      out.writeByte(byte <= ESCAPE ? byte + 1 : byte);
    }
  }
  out.writeByte(END);
}

export function readKey(memory: Memory, start: number, end: number): Key {
  const tag = memory.view.getUint8(start);
  if (isText(tag)) return readContent(tag, memory, start + 1, end);
  position = start;
  return readPart(memory, end);
}

// Where `readPart` stands; returning it too would take an object for each part.
let position = 0;
const unescaped = new ByteWriter();
const restored = new ByteWriter();

function readPart(memory: Memory, keyEnd: number): Key {
  const { view } = memory;
  const tag = view.getUint8(position++);
  const start = position;
  switch (tag) {
    case NULL:
      return null;
    case FALSE:
    case TRUE:
      return tag === TRUE;
    case NUMBER:
      position = numberKeyEnd(memory, start);
      return readNumberKey(memory, start);
    case TUPLE: {
      const parts: Key[] = [];
      while (view.getUint8(position) !== END) parts.push(readPart(memory, keyEnd));
      position++;
      return parts;
    }
    default:
      return isText(tag) ? readTerminated(tag, memory) : readDescending(memory, start - 1, keyEnd);
  }
}

function readTerminated(tag: number, memory: Memory): Key {
  const { view } = memory;
  const start = position;
  let plainEnd = start;
  while (view.getUint8(plainEnd) > ESCAPE) plainEnd++;
  if (view.getUint8(plainEnd) === END) {
    position = plainEnd + 1;
    return readContent(tag, memory, start, plainEnd);
  }
  unescaped.length = 0;
  for (let byte = view.getUint8(position++); byte !== END; byte = view.getUint8(position++)) {
    unescaped.writeByte(byte === ESCAPE ? view.getUint8(position++) - 1 : byte);
  }
  return readContent(tag, unescaped.memory, 0, unescaped.length);
}

function readDescending({ view }: Memory, start: number, keyEnd: number): Key {
  restored.length = 0;
  for (let at = start; at < keyEnd; at++) restored.writeByte(~view.getUint8(at));
  position = 0;
  const part = readPart(restored.memory, restored.length);
  position += start;
  return part;
}

function readContent(tag: number, memory: Memory, start: number, end: number): Key {
  return tag === STRING_KEY ? readText(memory, start, end) : Buffer.from(memory.bytes.subarray(start, end));
}

/** Java's hash of signed bytes. */
export function hashBytes(seed: number, { view }: Memory, start: number, end: number): number {
  let hash = seed;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + view.getInt8(at)) | 0;
  return hash;
}

/** Hadoop's HashPartitioner over a string's bytes, so that both fill the same part files. */
export function partitionOf(keys: Memory, start: number, end: number, partitions: number): number {
  let hash = hashBytes(1, keys, start + 1, end);
  // The doubles of small integers differ in few bits, which Hadoop's hash would not spread.
  const tag = keys.view.getUint8(start);
  if (!isText(tag)) hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 8;
  return (hash & 0x7fffffff) % partitions;
}

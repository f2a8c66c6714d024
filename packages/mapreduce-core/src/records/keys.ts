/**
 * Keys as bytes whose order is the keys' order: a tag, then the content. A whole key ends where its
 * bytes do. Inside a tuple, strings and bytes end with 00, and spell 00 and 01 as 01 01 and 01 02.
 */
import type { Key } from "../job/data.js";
import { ByteWriter } from "./byte-writer.js";
import type { Memory } from "./memory.js";
import { numberKeyEnd, readNumberKey, writeBigIntKey, writeNumberKey } from "./number-keys.js";
import { checkNesting, unsupportedKey } from "./types.js";

const END = 0;
const ESCAPE = 1;

const NULL = 1;
const FALSE = 2;
const TRUE = 3;
const NUMBER = 4;
export const STRING_KEY = 5;
const BYTES = 6;
const TUPLE = 7;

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

function terminate(out: ByteWriter, start: number): void {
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
  if (tag === STRING_KEY || tag === BYTES) return readContent(tag, memory, start + 1, end);
  position = start;
  return readPart(memory);
}

// Where `readPart` stands; returning it too would take an object for each part.
let position = 0;
const unescaped = new ByteWriter();

function readPart(memory: Memory): Key {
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
      while (view.getUint8(position) !== END) parts.push(readPart(memory));
      position++;
      return parts;
    }
    default: {
      unescaped.length = 0;
      for (let byte = view.getUint8(position++); byte !== END; byte = view.getUint8(position++)) {
        unescaped.writeByte(byte === ESCAPE ? view.getUint8(position++) - 1 : byte);
      }
      return readContent(tag, unescaped.memory, 0, unescaped.length);
    }
  }
}

function readContent(tag: number, { bytes }: Memory, start: number, end: number): Key {
  return tag === STRING_KEY ? bytes.toString(undefined, start, end) : Buffer.from(bytes.subarray(start, end));
}

/** Hadoop's HashPartitioner over a string's bytes, so that both fill the same part files. */
export function partitionOf({ view }: Memory, start: number, end: number, partitions: number): number {
  let hash = 1;
  for (let at = start + 1; at < end; at++) hash = (Math.imul(hash, 31) + view.getInt8(at)) | 0;
  // The doubles of small integers differ in few bits, which Hadoop's hash would not spread.
  const tag = view.getUint8(start);
  if (tag !== STRING_KEY && tag !== BYTES) hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 8;
  return (hash & 0x7fffffff) % partitions;
}

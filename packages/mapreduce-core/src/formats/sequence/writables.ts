/** The classes of keys and values in a SequenceFile. Numbers are big-endian. */
import { isUtf8 } from "node:buffer";
import { inspect } from "node:util";
import { excerpt, JobError } from "../../errors.js";
import type { WritableName } from "../../job/outputs.js";
import type { ByteWriter } from "../../records/byte-writer.js";
import type { Memory } from "../../records/memory.js";
import { readValue, writeValue } from "../../records/values.js";
import { jsonText } from "../json/json-text.js";
import { exactInteger, readVlong, vintBytes, writeVlong } from "./vint.js";

export interface Writable {
  readonly className: string;
  read(memory: Memory, start: number, end: number): unknown;
  accepts(value: unknown): boolean;
  write(out: ByteWriter, value: never): void;
  /** What was read, as Java would print it. Left out, that is `String`. */
  show?(value: never): string;
}

const hadoopClass = (name: string): string => `org.apache.hadoop.io.${name}`;

function fitsBits(bits: number): (value: unknown) => boolean {
  const limit = 2 ** (bits - 1);
  return (value) =>
    (Number.isInteger(value) || typeof value === "bigint") &&
    (value as number) >= -limit &&
    (value as number) < limit;
}

function fixedWidth(
  name: string,
  bytes: number,
  accepts: Writable["accepts"],
  get: (view: DataView, at: number) => unknown,
  set: (view: DataView, at: number, value: number) => void,
): Writable {
  return {
    className: hadoopClass(name),
    read: ({ view }, start) => get(view, start),
    accepts,
    write(out, value: number) {
      out.reserve(bytes);
      set(out.memory.view, out.length, value);
      out.length += bytes;
    },
  };
}

function variableWidth(name: string, bits: number): Writable {
  const read: Writable["read"] = ({ view }, start) => readVlong(view, start);
  return { className: hadoopClass(name), read, accepts: fitsBits(bits), write: writeVlong };
}

const isNumber = (value: unknown): boolean => typeof value === "number";

const INT = fixedWidth(
  "IntWritable",
  4,
  fitsBits(32),
  (view, at) => view.getInt32(at),
  (view, at, value) => view.setInt32(at, Number(value)),
);

export function writeInt32(out: ByteWriter, value: number): void {
  INT.write(out, value as never);
}

function showBytes(bytes: Buffer): string {
  return bytes.toString("hex").replace(/..(?!$)/g, "$& ");
}

function showDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return "-0.0";
  const isPlain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
  const [digits = "", exponent] = (isPlain ? String(value) : value.toExponential()).split("e");
  return `${digits}${digits.includes(".") ? "" : ".0"}${exponent ? `E${Number(exponent)}` : ""}`;
}

/** With the fewest digits that tell it from every other float. */
function showFloat(value: number): string {
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return showDouble(value === 0 ? value : Number(value.toPrecision(digits)));
}

export const WRITABLES: Readonly<Record<WritableName, Writable>> = {
  text: {
    className: hadoopClass("Text"),
    read({ bytes, view }, start, end) {
      const textStart = start + vintBytes(view, start);
      const text = bytes.toString(undefined, textStart, end);
      if (!text.includes("\ufffd") || isUtf8(bytes.subarray(textStart, end))) return text;
      throw new JobError("A Text in the record is not valid UTF-8. Write such data as BytesWritable.");
    },
    accepts: (value) => typeof value === "string",
    write(out, value: string) {
      writeVlong(out, Buffer.byteLength(value));
      out.writeText(value);
    },
  },
  bytes: {
    className: hadoopClass("BytesWritable"),
    read: ({ bytes }, start, end) => Buffer.from(bytes.subarray(start + 4, end)),
    accepts: (value) => value instanceof Uint8Array,
    write(out, value: Uint8Array) {
      writeInt32(out, value.length);
      out.writeBytes(value);
    },
    show: showBytes,
  },
  boolean: fixedWidth(
    "BooleanWritable",
    1,
    (value) => typeof value === "boolean",
    (view, at) => view.getInt8(at) !== 0,
    (view, at, value) => view.setInt8(at, Number(value)),
  ),
  byte: fixedWidth(
    "ByteWritable",
    1,
    fitsBits(8),
    (view, at) => view.getInt8(at),
    (view, at, value) => view.setInt8(at, Number(value)),
  ),
  short: fixedWidth(
    "ShortWritable",
    2,
    fitsBits(16),
    (view, at) => view.getInt16(at),
    (view, at, value) => view.setInt16(at, Number(value)),
  ),
  int: INT,
  long: fixedWidth(
    "LongWritable",
    8,
    fitsBits(64),
    (view, at) => exactInteger(view.getBigInt64(at)),
    (view, at, value) => view.setBigInt64(at, BigInt(value)),
  ),
  vint: variableWidth("VIntWritable", 32),
  vlong: variableWidth("VLongWritable", 64),
  float: {
    ...fixedWidth(
      "FloatWritable",
      4,
      isNumber,
      (view, at) => view.getFloat32(at),
      (view, at, value) => view.setFloat32(at, value),
    ),
    show: showFloat,
  },
  double: {
    ...fixedWidth(
      "DoubleWritable",
      8,
      isNumber,
      (view, at) => view.getFloat64(at),
      (view, at, value) => view.setFloat64(at, value),
    ),
    show: showDouble,
  },
  null: {
    className: hadoopClass("NullWritable"),
    read: () => null,
    accepts: (value) => value === null || value === undefined,
    write() {},
    show: () => "(null)",
  },
  any: {
    className: "tusker.Value",
    read: readValue,
    accepts: () => true,
    write: (out, value) => writeValue(out, value),
    show: (value: unknown) => (typeof value === "string" ? value : jsonText(value)),
  },
};

/** A class that only Java knows comes as the bytes that it wrote. */
export function writableOfClass(className: string): Writable {
  return (
    Object.values(WRITABLES).find((writable) => writable.className === className) ?? {
      ...WRITABLES.bytes,
      className,
      read: ({ bytes }, start, end) => Buffer.from(bytes.subarray(start, end)),
    }
  );
}

export function writeWritable(out: ByteWriter, writable: Writable, value: unknown): void {
  if (!writable.accepts(value)) {
    throw new JobError(
      `${excerpt(inspect(value))} does not fit the output's class ${writable.className}. ` +
        "Emit another type, or name another as the output's key or value.",
    );
  }
  writable.write(out, value as never);
}

export function showWritable(writable: Writable, value: unknown): string {
  return writable.show?.(value as never) ?? String(value);
}

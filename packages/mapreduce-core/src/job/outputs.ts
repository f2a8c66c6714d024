import type { Key, Value } from "./data.js";

declare const pairType: unique symbol;

export const CODEC_NAMES = ["gzip", "deflate", "snappy", "lz4", "zstd"] as const;
export type CodecName = (typeof CODEC_NAMES)[number];

export interface OutputOptions {
  readonly codec?: CodecName | undefined;
}

export interface TextOutputOptions extends OutputOptions {
  /** Between key and value, and between the parts of a tuple. Defaults to a tab. */
  readonly separator?: string;
}

export interface CsvOutputOptions extends OutputOptions {
  /** The header of every file, and the fields of an object that are written. */
  readonly columns?: readonly string[];
  /** One ASCII character. Defaults to a comma. */
  readonly delimiter?: string;
  /** With `false`, text that a spreadsheet would run as a formula gets no `'` before it. */
  readonly guardFormulas?: boolean;
}

/** One of Hadoop's Writable classes, or `any`, which keeps every type and which only Tusker reads. */
export type WritableName = (typeof WRITABLE_NAMES)[number];
export const WRITABLE_NAMES = [
  "text",
  "bytes",
  "boolean",
  "byte",
  "short",
  "int",
  "long",
  "vint",
  "vlong",
  "float",
  "double",
  "null",
  "any",
] as const;

export interface SequenceFileOptions extends OutputOptions {
  readonly key: WritableName;
  readonly value: WritableName;
  /** What the codec is applied to: each value, or by default a block of pairs. */
  readonly compression?: "record" | "block";
}

/** A file that is committed with the task that wrote it. */
export interface OutputFile {
  /** Text is written as UTF-8. */
  write(data: string | Uint8Array): void;
}

export interface OutputFormat<K = Key, V = Value> extends OutputOptions {
  /** The end of each file's name, such as `".xml"`. */
  readonly extension?: string;
  /** Called once for each file. Neither it nor the functions that it returns may be `async`. */
  open(file: OutputFile): { write(key: K, value: V): void; end?(): void };
}

/** The options of each format. */
export interface OutputFormats {
  readonly text: TextOutputOptions;
  readonly jsonl: OutputOptions;
  readonly csv: CsvOutputOptions;
  readonly sequenceFile: SequenceFileOptions;
  readonly mapFile: SequenceFileOptions;
  readonly custom: OutputFormat<unknown, unknown>;
}

/** Says how pairs become files. Only a description: tasks bring the code. */
export type Output = {
  [Format in keyof OutputFormats]: OutputFormats[Format] & { readonly format: Format };
}[keyof OutputFormats];

/** A further output, which `context.emitTo` writes to. */
export interface NamedOutput<K extends Key = Key, V extends Value = Value> {
  readonly name: string;
  readonly output: Output;
  readonly [pairType]?: readonly [K, V];
}

/** `key TAB value` lines. */
export function textOutput(options?: TextOutputOptions): Output {
  return { ...options, format: "text" };
}

/** A line of JSON for each pair: `{"key":…,"value":…}`, or one side alone if the other is left out. */
export function jsonlOutput(options?: OutputOptions): Output {
  return { ...options, format: "jsonl" };
}

/** A row for each pair: the key's fields, then the value's. */
export function csvOutput(options?: CsvOutputOptions): Output {
  return { ...options, format: "csv" };
}

/** As `csvOutput`, with tabs. */
export function tsvOutput(options?: CsvOutputOptions): Output {
  return csvOutput({ delimiter: "\t", ...options });
}

export function sequenceFileOutput(options: SequenceFileOptions): Output {
  return { ...options, format: "sequenceFile" };
}

/** A SequenceFile in key order, with an index for looking keys up. */
export function mapFileOutput(options: SequenceFileOptions): Output {
  return { ...options, format: "mapFile" };
}

/** Keeps any key and value with its type, for `binary()` to read. */
export function binaryOutput(options?: OutputOptions): Output {
  return sequenceFileOutput({ ...options, key: "any", value: "any" });
}

export function defineOutput<K = string, V = number>(format: OutputFormat<K, V>): Output {
  return { ...format, format: "custom" };
}

/** Its files are called `NAME-r-00000`, and so on. List it in the job's `outputs`. */
export function namedOutput<K extends Key = string, V extends Value = number>(
  name: string,
  output: Output = textOutput(),
): NamedOutput<K, V> {
  return { name, output };
}

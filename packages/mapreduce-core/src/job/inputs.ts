import type { Key, Value } from "./data.js";

declare const recordType: unique symbol;

export interface TextOptions {
  /** A label that `TextDecoder` knows, such as `"windows-1252"`. A byte order mark overrules it. */
  readonly encoding?: string;
}

export interface KeyValueOptions extends TextOptions {
  /** One ASCII character. Defaults to a tab. */
  readonly separator?: string;
}

export interface CsvOptions extends TextOptions {
  /** One ASCII character. Left out, it is the comma, semicolon, tab or bar that the first rows agree on. */
  readonly delimiter?: string;
  /** The names of the columns, for files that have no header. */
  readonly columns?: readonly string[];
  /** How many lines to pass over at the top of each file. */
  readonly skipLines?: number;
  /** Whether spaces around a field are dropped. Left out, they are if the header has them too. */
  readonly trim?: boolean;
  /** Lets a row end early; the columns that it lacks are empty. */
  readonly ragged?: boolean;
  /** What to do with a row that starts with "Total" and has an empty cell. Left out, it is a bad record. */
  readonly totals?: "keep" | "skip";
  /** With `false`, a double quote is a character like any other. */
  readonly quotes?: boolean;
  /** With `false`, one map reads all of a file. */
  readonly splittable?: boolean;
}

/** What a format of your own reads from. */
export interface InputPart {
  readonly name: string;
  readonly size: number;
  /** The records that start from byte `start` up to `end` are this part's. */
  readonly start: number;
  readonly end: number;
  /** The bytes from `offset` to the end of the file, read as they are asked for. */
  bytes(offset?: number): AsyncIterable<Uint8Array>;
}

export interface InputFormat<R> {
  /** Whether `read` can start in the middle of a file. A compressed file comes whole and decompressed. */
  readonly splittable?: boolean;
  read(part: InputPart): AsyncIterable<R>;
}

/** The options of each format. */
export interface InputFormats {
  readonly text: TextOptions;
  readonly keyValue: KeyValueOptions;
  readonly jsonl: TextOptions;
  readonly csv: CsvOptions;
  readonly nLines: TextOptions & { readonly lines: number };
  readonly wholeFile: object;
  readonly fixedLength: { readonly recordBytes: number };
  readonly sequenceFile: object;
  readonly custom: InputFormat<unknown>;
}

/** Says how files become records of type `R`. Only a description: tasks bring the code. */
export type Input<R> = { readonly [recordType]?: R } & {
  [Format in keyof InputFormats]: InputFormats[Format] & { readonly format: Format };
}[keyof InputFormats];

/** Each line, without its ending. */
export function text(options?: TextOptions): Input<string> {
  return { ...options, format: "text" };
}

/** Each line, split at its first tab. Without a tab, the value is empty. */
export function keyValue(options?: KeyValueOptions): Input<[key: string, value: string]> {
  return { ...options, format: "keyValue" };
}

/** Each line that is not blank, parsed as JSON. An integer past 2^53 becomes a bigint. */
// biome-ignore lint/suspicious/noExplicitAny: untyped, as JSON.parse is, until the user names a type.
export function jsonl<R = any>(options?: TextOptions): Input<R> {
  return { ...options, format: "jsonl" };
}

/** Each row, as an object of strings by the header's names. */
export function csv<R extends Record<keyof R, string> = Record<string, string>>(
  options?: CsvOptions,
): Input<R> {
  return { ...options, format: "csv" };
}

/** As `csv`, with tabs. */
export function tsv<R extends Record<keyof R, string> = Record<string, string>>(
  options?: CsvOptions,
): Input<R> {
  return csv({ delimiter: "\t", ...options });
}

/** Each line, as `text` gives it, with a map for every `lines` of them. */
export function nLines(lines: number, options?: TextOptions): Input<string> {
  return { ...options, lines, format: "nLines" };
}

/** Each file as one record. */
export function wholeFile(): Input<[name: string, content: Buffer]> {
  return { format: "wholeFile" };
}

/** Every `recordBytes` bytes. */
export function fixedLength(recordBytes: number): Input<Buffer> {
  return { recordBytes, format: "fixedLength" };
}

/** The pairs in Hadoop's SequenceFiles and MapFiles. */
export function sequenceFile<K extends Key = string, V extends Value = string>(): Input<[key: K, value: V]> {
  return { format: "sequenceFile" };
}

/** The pairs that `binaryOutput` wrote, with their types. */
export function binary<K extends Key = string, V extends Value = number>(): Input<[key: K, value: V]> {
  return sequenceFile();
}

export function defineInput<R>({ read, splittable = false }: InputFormat<R>): Input<R> {
  return { read, splittable, format: "custom" };
}

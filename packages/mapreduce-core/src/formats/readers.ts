import type { Input } from "../job/inputs.js";
import { JsonRecords, KeyValueRecords, LineReader, TextRecords } from "./line-formats.js";
import type { ReaderLimits, RecordReader } from "./record-reader.js";

type Make = (input: Input<unknown>, limits: ReaderLimits) => RecordReader | Promise<RecordReader>;

export const READERS: Readonly<Record<Input<unknown>["format"], Make>> = {
  text: (input, limits) => new LineReader(new TextRecords(), input, limits),
  keyValue: (input, limits) => new LineReader(new KeyValueRecords(), input, limits),
  jsonl: (input, limits) => new LineReader(new JsonRecords(), input, limits),
};

// This entry is bundled into every job, so it imports nothing of the engine.

export type { GivenParams } from "../params.js";
export type { TestOptions, TestRecords, TestResult } from "../testing/types.js";
export type { Context, TaskIdentity } from "./context.js";
export type { CounterTable, Key, Pair, Value } from "./data.js";
export { type Direction, defineJob, type Job } from "./define-job.js";
export { defineJoin, type Join, type JoinType, type Sides, type Source, source } from "./define-join.js";
export type { Emits } from "./emits.js";
export {
  binary,
  type CsvOptions,
  csv,
  defineInput,
  fixedLength,
  type Input,
  type InputFormat,
  type InputPart,
  jsonl,
  type KeyValueOptions,
  keyValue,
  nLines,
  sequenceFile,
  type TextOptions,
  text,
  tsv,
  wholeFile,
} from "./inputs.js";
export {
  binaryOutput,
  type CodecName,
  type CsvOutputOptions,
  csvOutput,
  defineOutput,
  jsonlOutput,
  mapFileOutput,
  type NamedOutput,
  namedOutput,
  type Output,
  type OutputFile,
  type OutputFormat,
  type OutputOptions,
  type SequenceFileOptions,
  sequenceFileOutput,
  type TextOutputOptions,
  textOutput,
  tsvOutput,
  type WritableName,
} from "./outputs.js";
export { resultOf } from "./result-of.js";
export { type Table, type TableOptions, table } from "./table.js";

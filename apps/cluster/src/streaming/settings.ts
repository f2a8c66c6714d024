import type { StreamingSettings } from "@tusker/mapreduce-core/streaming";
import type { Setting } from "../config/schema.js";
import { count, flag, size, text } from "../config/values.js";

export interface StreamingSection extends StreamingSettings {
  readonly inputFormat: string;
  readonly outputFormat: string;
  readonly keyValueSeparator: string;
  readonly linesPerMap: number;
  readonly outputSeparator: string;
  readonly ignoreKey: boolean;
  readonly partitioner: string;
  readonly partitionOptions: string;
  readonly partitionFields: number;
  readonly comparator: string;
  readonly sortOptions: string;
}

const separator = text.refine((value) => value !== "", "one or more characters");

export const STREAMING_SETTINGS: { readonly [K in keyof StreamingSection]: Setting<StreamingSection[K]> } = {
  maps: ["streaming.maps", count(0), "About how many maps to cut the input into; 0 leaves it to the slots."],
  splitBytesMin: ["streaming.minSplitSize", size(), "No file is cut into smaller splits than this."],
  inputFormat: ["streaming.inputFormat", text, "As `-inputformat`."],
  keyValueSeparator: [
    "streaming.keyValueSeparator",
    separator,
    "Where KeyValueTextInputFormat splits a line.",
  ],
  linesPerMap: ["streaming.linesPerMap", count(1), "How many lines NLineInputFormat gives each map."],
  ignoreKey: [
    "streaming.ignoreKey",
    flag,
    "Whether the mapper gets only values, as it does of TextInputFormat.",
  ],
  mapInputSeparator: ["streaming.mapInputSeparator", text, "Between key and value in the mapper's input."],
  mapOutputSeparator: ["streaming.mapOutputSeparator", separator, "Between the fields of its output."],
  mapKeyFields: ["streaming.mapKeyFields", count(1), "How many of those fields are the key."],
  reduceInputSeparator: [
    "streaming.reduceInputSeparator",
    text,
    "Between key and value in the reducer's input.",
  ],
  reduceOutputSeparator: ["streaming.reduceOutputSeparator", separator, "Between the fields of its output."],
  reduceKeyFields: ["streaming.reduceKeyFields", count(1), "How many of those fields are the key."],
  outputFormat: ["streaming.outputFormat", text, "As `-outputformat`."],
  outputSeparator: ["streaming.outputSeparator", text, "Between key and value in the part files."],
  keyFieldSeparator: [
    "streaming.keyFieldSeparator",
    separator,
    "Between the fields that `-k` options count.",
  ],
  partitioner: ["streaming.partitioner", text, "As `-partitioner`."],
  partitionOptions: [
    "streaming.partitionOptions",
    text,
    "What KeyFieldBasedPartitioner hashes, such as `-k1,2`.",
  ],
  partitionFields: ["streaming.partitionFields", count(0), "N stands for `-k1,N` there, and wins."],
  comparator: [
    "streaming.comparator",
    text,
    "KeyFieldBasedComparator, to sort by other than the key's bytes.",
  ],
  sortOptions: ["streaming.sortOptions", text, "What it sorts by, such as `-k2,2nr`."],
  nonZeroExitFails: ["streaming.nonZeroExitFails", flag, "Whether a script's exit code can fail its task."],
  reporterPrefix: ["streaming.reporterPrefix", text, "What starts a counter or status line on stderr."],
};

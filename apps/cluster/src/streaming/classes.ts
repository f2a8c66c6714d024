/** The Java classes that a Streaming job may name, and what stands in for each. */
import {
  type Input,
  keyValue,
  nLines,
  type Output,
  sequenceFile,
  sequenceFileOutput,
  text,
  textOutput,
} from "@tusker/mapreduce-core/job";
import { UsageError } from "../errors.js";
import type { StreamingSection } from "./settings.js";

type Settings = Partial<StreamingSection>;

function choose<Choice>(origin: string, javaClass: string, choices: Record<string, Choice>): Choice {
  const name = javaClass.replace(/^org\.apache\.hadoop\.(mapred|mapreduce)\.([a-z]+\.)*/, "");
  if (Object.hasOwn(choices, name)) return choices[name]!;
  throw new UsageError(
    `${origin} ${javaClass} is not supported: there is no Java here. Use ${Object.keys(choices).join(", ")}.`,
  );
}

export function inputOf(settings: Settings): Input<unknown> {
  const { inputFormat = "TextInputFormat", keyValueSeparator = "\t", linesPerMap = 1 } = settings;
  return choose<Input<unknown>>("-inputformat", inputFormat, {
    TextInputFormat: text(),
    // As in Hadoop, only the first character counts.
    KeyValueTextInputFormat: keyValue({ separator: keyValueSeparator.charAt(0) }),
    NLineInputFormat: nLines(linesPerMap),
    SequenceFileInputFormat: sequenceFile(),
    SequenceFileAsTextInputFormat: sequenceFile(),
  });
}

export function outputOf({ outputFormat = "TextOutputFormat", outputSeparator = "\t" }: Settings): Output {
  return choose<Output>("-outputformat", outputFormat, {
    TextOutputFormat: textOutput({ separator: outputSeparator }),
    SequenceFileOutputFormat: sequenceFileOutput({ key: "text", value: "text" }),
  });
}

export function partitionsByFields({ partitioner = "HashPartitioner" }: Settings): boolean {
  return choose("-partitioner", partitioner, { HashPartitioner: false, KeyFieldBasedPartitioner: true });
}

export function sortsByFields({ comparator }: Settings): boolean {
  return comparator !== undefined && choose("The comparator", comparator, { KeyFieldBasedComparator: true });
}

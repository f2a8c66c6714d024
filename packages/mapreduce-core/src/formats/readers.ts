import type { Input } from "../job/inputs.js";
import type { ReaderOptions, RecordReader } from "./record-reader.js";
import { JsonRecords, KeyValueRecords, LineReader, TextRecords } from "./text/line-formats.js";

export async function loadReader(input: Input<unknown>, options: ReaderOptions): Promise<RecordReader> {
  switch (input.format) {
    case "text":
    case "nLines":
      return new LineReader(new TextRecords(options.undecoded), input, options);
    case "keyValue":
      return new LineReader(new KeyValueRecords(options.undecoded, input.separator), input, options);
    case "jsonl":
      return new LineReader(new JsonRecords(), input, options);
    case "csv":
      return new (await import("./csv/csv-reader.js")).CsvReader(input, options);
    case "wholeFile":
      return (await import("./binary-readers.js")).wholeFileReader(options);
    case "fixedLength":
      return (await import("./binary-readers.js")).fixedLengthReader(input.recordBytes, options);
    case "sequenceFile":
      return (await import("./sequence/sequence-reader.js")).sequenceReader(options);
    case "custom":
      return (await import("./custom-reader.js")).customReader(input);
  }
}

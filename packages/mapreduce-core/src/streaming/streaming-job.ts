import type { KeySpec } from "./key-specs.js";

export interface StreamingSettings {
  /** About how many splits to make. 0: as for any job. */
  readonly maps: number;
  readonly splitBytesMin: number;
  readonly mapInputSeparator: string;
  readonly mapOutputSeparator: string;
  /** How many of a line's fields are its key. */
  readonly mapKeyFields: number;
  readonly reduceInputSeparator: string;
  readonly reduceOutputSeparator: string;
  readonly reduceKeyFields: number;
  /** Between the fields of a key, for `partitionBy` and `sortBy`. */
  readonly keyFieldSeparator: string;
  readonly nonZeroExitFails: boolean;
  readonly reporterPrefix: string;
}

export const DEFAULT_STREAMING_SETTINGS: StreamingSettings = {
  maps: 0,
  splitBytesMin: 0,
  mapInputSeparator: "\t",
  mapOutputSeparator: "\t",
  mapKeyFields: 1,
  reduceInputSeparator: "\t",
  reduceOutputSeparator: "\t",
  reduceKeyFields: 1,
  keyFieldSeparator: "\t",
  nonZeroExitFails: true,
  reporterPrefix: "reporter:",
};

/** A program and its arguments, or one of the two steps that are built in. */
export type Step = readonly string[] | "identity" | "aggregate";

/** A job whose functions are other programs, as in Hadoop Streaming. Plain data, for the manifest. */
export interface StreamingJob extends StreamingSettings {
  readonly mapper: Step;
  readonly combiner: Step | undefined;
  readonly reducer: Step;
  /** The mapper gets only each record's value. */
  readonly ignoreKey: boolean;
  /** Left out, Hadoop's HashPartitioner; otherwise its KeyFieldBasedPartitioner. */
  readonly partitionBy: readonly KeySpec[] | undefined;
  /** Empty: by the key's bytes. */
  readonly sortBy: readonly KeySpec[];
  /** Scripts find these in their environment, with `_` for every character that is not a letter or digit. */
  readonly properties: Readonly<Record<string, string>>;
  /** Variables that they get as they are. */
  readonly environment: Readonly<Record<string, string>>;
}

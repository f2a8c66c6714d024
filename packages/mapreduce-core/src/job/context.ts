import type { Key, Value } from "./data.js";
import type { NamedOutput, OutputFile } from "./outputs.js";

export interface TaskIdentity {
  readonly jobId: string;
  readonly attemptId: string;
  readonly kind: "map" | "reduce";
  /** Which map or reducer of the job this is, from 0. */
  readonly index: number;
  /** 0 on the first try. */
  readonly attempt: number;
}

/** How a job's functions talk to Tusker. Safe to destructure. */
export interface Context<K extends Key = string, V extends Value = number> {
  readonly emit: (key: K, value?: V) => void;
  /** Writes a pair straight to one of the job's `outputs`, from a map or a reducer. */
  readonly emitTo: <OK extends Key, OV extends Value>(
    output: NamedOutput<OK, OV>,
    key: NoInfer<OK>,
    value?: NoInfer<OV>,
  ) => void;
  /** This task's own file in the output folder: `"model.json"` becomes `model-r-00002.json`. */
  readonly sideFile: (name: string) => OutputFile;
  /** Adds to a counter, which is summed over the job's tasks. */
  readonly count: (group: string, name: string, by?: number) => void;
  /** Describes what the task is doing, and counts as progress. */
  readonly status: (text: string) => void;
  /** Keeps the task timeout away during one long call. */
  readonly progress: () => void;
  readonly params: Readonly<Record<string, string>>;
  readonly task: TaskIdentity;
  /** The current record's file. Empty outside `map`. */
  readonly file: string;
  /** The current record's first byte, counted after decompression. */
  readonly offset: number;
}

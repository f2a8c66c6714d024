import type { Boundaries } from "./order/ranges.js";
import type { Sampling } from "./order/sampling-job.js";
import type { TaskSettings } from "./settings.js";
import type { StreamingJob } from "./streaming/streaming-job.js";

/** Counted from 0, and without `to` itself. */
export interface RecordRange {
  readonly from: number;
  readonly to: number;
}

/** The records that start from byte `start` up to `end` of a file. */
export interface FilePiece {
  readonly location: string;
  /** What the user calls the file: a staged copy has another location. */
  readonly name: string;
  /** The file's size at submission. What is appended later is not read. */
  readonly size: number;
  /** The file's version at submission, where files have one. No other is read. */
  readonly version?: string | undefined;
  readonly start: number;
  readonly end: number;
  /** Set if only some of those records are read. */
  readonly records?: RecordRange;
  /** Which of a job's named inputs it belongs to. */
  readonly source?: string | undefined;
}

/** What tasks need to know of a job, and daemons do not. */
export interface JobManifest {
  readonly settings: TaskSettings;
  readonly params: Readonly<Record<string, string>>;
  /** Each map's input. */
  readonly splits: readonly (readonly FilePiece[])[];
  /** The result goes to a terminal or a pipe, and not to a folder. */
  readonly printed?: boolean;
  /** Reducers file their text under its input key, so that a client can merge the parts. */
  readonly keyedOutput: boolean;
  /** The pairs are for a program, and keep their types whatever the job's output format. */
  readonly typedResult?: boolean;
  readonly streaming?: StreamingJob | undefined;
  /** The words of a command that replays a bad record, up to its file and offset. */
  readonly replayCommand?: readonly string[] | undefined;
  /** Set if each reducer takes a range of keys. */
  readonly boundaries?: Boundaries | undefined;
  /** Set if the job runs only to find those ranges. */
  readonly sampling?: Sampling;
}

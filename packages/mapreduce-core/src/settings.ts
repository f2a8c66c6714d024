import type { FileLayout } from "@tusker/filesystem";
import type { Priority } from "./generated/job.js";
import type { CodecName } from "./job/outputs.js";

const MB = 1 << 20;

/** What a task process needs to know. */
export interface TaskSettings {
  /** The longest input record. */
  readonly recordBytesMax: number;
  /** How many records and reduce groups the whole job may set aside. */
  readonly maxBadRecords: number;
  /** Memory for one map's output. Under 2 GB. */
  readonly sortBufferBytes: number;
  /** How full the sort buffer is when a spill starts. From 0.5 to 1. */
  readonly spillFraction: number;
  /** The most runs that one merge reads. At least 2. */
  readonly mergeFactor: number;
  /** Whether a job that has `reduce` also runs its `combine`. */
  readonly combines: boolean;
  readonly compressMapOutput: boolean;
  /** Memory for the map output that one reducer has fetched. */
  readonly shuffleBufferBytes: number;
  readonly shuffleCopiers: number;
  /** Undefined: the output is compressed if it has a codec, from here or from the job. */
  readonly compressOutput: boolean | undefined;
  readonly outputCodec: CodecName | undefined;
  /** For SequenceFiles. */
  readonly outputCompression: "record" | "block" | undefined;
  /** For the output, and for input that is staged. */
  readonly layout: FileLayout;
}

export interface JobSettings extends TaskSettings {
  /** Empty: the job's own name, or its file's. */
  readonly name: string;
  /** Empty: the scheduler's default. */
  readonly queue: string;
  readonly priority: Priority;
  /** Overrules the job's own number. */
  readonly reducers: number | undefined;
  /** 0: chosen so that every slot gets an equal share. */
  readonly splitBytes: number;
  readonly maxAttempts: number;
  /** The share of tasks that may fail for good without failing the job. */
  readonly mapFailuresPercent: number;
  readonly reduceFailuresPercent: number;
  /** The failures on one tracker after which the job avoids it. 0: never. */
  readonly trackerFailuresMax: number;
  /** Whether slow attempts get a backup on another node. */
  readonly speculativeMaps: boolean;
  readonly speculativeReduces: boolean;
  /** The fraction of maps that finish before reducers start. */
  readonly reduceSlowStart: number;
  /** 0: for ever. */
  readonly taskTimeoutMs: number;
  /** 0: any number. */
  readonly tasksPerProcess: number;
  /** 0: Node's own limit. */
  readonly taskHeapBytes: number;
  /** Fetched when the job ends, with `$jobId` and `$jobStatus` filled in. Empty: nothing is. */
  readonly notificationUrl: string;
  readonly notificationRetries: number;
  readonly notificationRetryMs: number;
}

export const DEFAULT_JOB_SETTINGS: JobSettings = {
  recordBytesMax: 128 * MB,
  maxBadRecords: 0,
  sortBufferBytes: 320 * MB,
  spillFraction: 0.8,
  mergeFactor: 64,
  combines: true,
  compressMapOutput: false,
  shuffleBufferBytes: 256 * MB,
  shuffleCopiers: 2,
  compressOutput: undefined,
  outputCodec: undefined,
  outputCompression: undefined,
  layout: {},
  name: "",
  queue: "",
  priority: "NORMAL",
  reducers: undefined,
  splitBytes: 0,
  maxAttempts: 4,
  mapFailuresPercent: 0,
  reduceFailuresPercent: 0,
  trackerFailuresMax: 4,
  speculativeMaps: true,
  speculativeReduces: true,
  reduceSlowStart: 0.8,
  taskTimeoutMs: 600_000,
  tasksPerProcess: 0,
  taskHeapBytes: 0,
  notificationUrl: "",
  notificationRetries: 0,
  notificationRetryMs: 30_000,
};

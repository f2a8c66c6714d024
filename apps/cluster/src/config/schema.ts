import type { JobSettings, TaskTrackerSettings } from "@tusker/mapreduce-core";
import { z } from "zod";
import { CLUSTER_SETTINGS, type ClusterSections } from "../cluster/settings.js";
import type { SchedulerSection } from "../schedulers/config.js";
import { SCHEDULER_SETTINGS } from "../schedulers/settings.js";
import { SIM_SETTINGS, type SimSection } from "../sim/settings.js";
import { STREAMING_SETTINGS, type StreamingSection } from "../streaming/settings.js";
import { count, duration, flag, fraction, number, oneOf, size, text } from "./values.js";

const KB = 1 << 10;
const MB = 1 << 20;

/** The option objects that settings fill in. What is not set keeps its package's default. */
export interface Sections extends ClusterSections {
  readonly job: JobSettings;
  readonly tracker: TaskTrackerSettings & { readonly scratchFolder: string };
  readonly scheduler: SchedulerSection;
  readonly sim: SimSection;
  readonly streaming: StreamingSection;
}

export type Setting<Value = unknown> = readonly [
  name: string,
  value: z.ZodType<Value>,
  about: string,
  /** For a path: the options that depend on the folder in which it was written. */
  locate?: (folder: string, path: string) => object,
];

export type Schema = {
  readonly [S in keyof Sections]: { readonly [K in keyof Sections[S]]?: Setting<Sections[S][K]> };
};

/** Every setting: the option that it fills in, its name for users, what it takes and what it does. */
export const SCHEMA: Schema = {
  job: {
    name: ["job.name", text, "The name shown for the job, instead of its own or its file's."],
    queue: ["job.queue", text, "The Capacity queue or Fair pool."],
    priority: [
      "job.priority",
      oneOf("VERY_HIGH", "HIGH", "NORMAL", "LOW", "VERY_LOW"),
      "VERY_HIGH, HIGH, NORMAL, LOW or VERY_LOW.",
    ],
    reducers: [
      "job.reducers",
      count(0, 100_000),
      "The number of reducers, instead of the job's own or the chosen one.",
    ],
    maxBadRecords: [
      "job.maxBadRecords",
      count(0),
      "How many records and reduce groups the whole job may set aside in `_rejected`, instead of failing.",
    ],
    reduceSlowStart: [
      "job.reduceSlowStart",
      fraction(),
      "The fraction of maps that finish before reducers start. Embedded runs default to 1.",
    ],
    notificationUrl: [
      "job.notification.url",
      z.url({ protocol: /^https?$/, error: "an http or https URL" }),
      "Fetched when the job ends, with `$jobId` and `$jobStatus` filled in.",
    ],
    notificationRetries: [
      "job.notification.retries",
      count(0, 100),
      "How often a failed notification is repeated.",
    ],
    notificationRetryMs: ["job.notification.retryInterval", duration, "The pause before each repeat."],
    splitBytes: [
      "input.splitSize",
      size(1),
      "The input of one map. Left out, the slots get equal shares of 2 to 128 MB.",
    ],
    recordBytesMax: ["input.maxRecordSize", size(1, 480 * MB), "The longest line, or other record."],
    compressOutput: [
      "output.compress",
      flag,
      "Whether output is compressed. Left out, it is if there is a codec.",
    ],
    outputCodec: [
      "output.codec",
      oneOf("gzip", "deflate", "snappy", "lz4", "zstd"),
      "gzip, deflate, snappy, lz4 or zstd, instead of the job's own. With neither, deflate.",
    ],
    outputCompression: [
      "output.compression",
      oneOf("record", "block"),
      "What a SequenceFile's codec is applied to: record or block.",
    ],
    sortBufferBytes: ["sort.bufferSize", size(16 * KB, 2000 * MB), "Memory for one map's output."],
    spillFraction: ["sort.spillAt", fraction(0.5), "How full that buffer is when a background spill starts."],
    mergeFactor: ["sort.mergeFactor", count(2, 1000), "The most runs that one merge reads."],
    combines: ["job.combine", flag, "Whether a job that has `reduce` also runs its `combine`."],
    compressMapOutput: ["shuffle.compress", flag, "Whether map output is compressed, with LZ4."],
    shuffleBufferBytes: [
      "shuffle.bufferSize",
      size(0, 4000 * MB),
      "Memory for what one reducer has fetched; the rest goes to disk.",
    ],
    shuffleCopiers: [
      "shuffle.copiers",
      count(1, 1000),
      "How many map outputs one reducer fetches at a time.",
    ],
    maxAttempts: [
      "task.maxAttempts",
      count(1, 100),
      "The failures of one task that fail its job. Two on the same record do too.",
    ],
    mapFailuresPercent: [
      "job.mapFailuresPercent",
      number(0, 100),
      "The share of maps that may fail for good. The job succeeds without their records.",
    ],
    reduceFailuresPercent: [
      "job.reduceFailuresPercent",
      number(0, 100),
      "The same for reducers, whose files are then missing.",
    ],
    trackerFailuresMax: [
      "job.maxTrackerFailures",
      count(0),
      "The failures on one node after which the job avoids it; 0 is never.",
    ],
    speculativeMaps: ["speculation.maps", flag, "Whether a slow map gets a backup on another node."],
    speculativeReduces: ["speculation.reduces", flag, "The same for reducers."],
    taskTimeoutMs: ["task.timeout", duration, "How long a task may show no progress; 0 is for ever."],
    tasksPerProcess: [
      "task.perProcess",
      count(0),
      "How many of a job's tasks one process runs; 0 is any number.",
    ],
    taskHeapBytes: [
      "task.heapSize",
      size(16 * MB),
      "The limit of a task's JavaScript heap, instead of Node's own.",
    ],
  },
  scheduler: SCHEDULER_SETTINGS,
  sim: SIM_SETTINGS,
  streaming: STREAMING_SETTINGS,
  ...CLUSTER_SETTINGS,
  tracker: {
    mapSlots: ["tracker.mapSlots", count(1, 1000), "How many maps a node runs at a time."],
    reduceSlots: ["tracker.reduceSlots", count(1, 1000), "How many reducers a node runs at a time."],
    cacheBytesMax: [
      "tracker.cacheSize",
      size(),
      "Past this, a node deletes the side files that no running job uses.",
    ],
    unpackedBytesMax: ["tracker.maxUnpackedSize", size(1), "The most that one archive may unpack to."],
    scratchFolder: [
      "tracker.scratchFolder",
      text,
      "Where an embedded run keeps intermediate data, instead of the temporary folder.",
    ],
  },
};

import { resolve } from "node:path";
import type { NameNodeSettings, ScanSettings } from "@tusker/hdfs";
import type { HealthSettings, LogRetention } from "@tusker/mapreduce-core";
import type { JobTrackerSettings } from "@tusker/mapreduce-core/job-tracker";
import { count, duration, flag, oneOf, size, text } from "../config/values.js";
import type { Rotation } from "../logs/rotating-file.js";

export type Carrier = "http" | "nats";

/** The sections of the configuration that only a cluster's daemons read. */
export interface ClusterSections {
  readonly hdfs: NameNodeSettings;
  readonly blockScanner: ScanSettings;
  readonly carriers: { readonly blocks: Carrier; readonly shuffle: Carrier };
  readonly jobTracker: JobTrackerSettings;
  readonly taskLogs: LogRetention;
  readonly health: HealthSettings;
  readonly drain: { readonly timeoutMs: number };
  readonly dashboard: { readonly port: number };
  readonly logs: Rotation;
  readonly webhdfs: { readonly port: number; readonly anonymous: "none" | "read" | "write" };
}

const carrier = oneOf("http", "nats");

export const CLUSTER_SETTINGS = {
  hdfs: {
    blockSize: ["hdfs.blockSize", size(512), "The size of a new file's blocks. `run` and `fs` take it too."],
    replication: [
      "hdfs.replication",
      count(1, 512),
      "The replicas of a new file: 3, or on a smaller cluster one for each node. `run` and `fs` take it too.",
    ],
    heartbeatIntervalMs: [
      "hdfs.heartbeatInterval",
      duration,
      "How often a DataNode reports. Left out, it shrinks with `hdfs.deadNodeAfter`.",
    ],
    deadNodeMs: [
      "hdfs.deadNodeAfter",
      duration,
      "The silence after which a DataNode's blocks are copied elsewhere.",
    ],
    leaseMs: ["hdfs.leaseTimeout", duration, "The silence after which a writer's file is closed."],
    checkpointEdits: ["hdfs.checkpointEdits", count(1), "The most journal entries between two checkpoints."],
    balanceBytesPerSecond: [
      "hdfs.balancer.bandwidth",
      size(16 * 1024),
      "The most that a DataNode sends or receives in a second for `hdfs balance`.",
    ],
    discardUnknownBlocks: [
      "hdfs.discardUnknownBlocks",
      flag,
      "Whether to admit DataNodes with blocks newer than the NameNode's folder, and delete those blocks. Holds for one `cluster up`.",
    ],
  },
  blockScanner: {
    scanPeriodMs: [
      "hdfs.scanner.period",
      duration.refine((ms) => ms >= 1000, "a time of 1s or more"),
      "How often a DataNode checks all of its replicas.",
    ],
    scanBytesPerSecond: [
      "hdfs.scanner.bandwidth",
      size(),
      "The most that it reads in a second for that; 0 turns the checks off.",
    ],
  },
  carriers: {
    blocks: ["hdfs.transport", carrier, "What carries blocks between nodes: http or nats."],
    shuffle: ["shuffle.transport", carrier, "What carries map output and task logs: http or nats."],
  },
  jobTracker: {
    trackerExpiryMs: [
      "tracker.deadAfter",
      duration,
      "The silence after which a TaskTracker's tasks run elsewhere.",
    ],
    trackerFaultsMax: [
      "tracker.maxFaults",
      count(1),
      "A node gets no tasks once this many jobs in three hours have had to avoid it.",
    ],
    speculateAfterMs: ["speculation.after", duration, "How long an attempt runs before it may get a backup."],
    retainedJobs: ["history.jobs", count(1), "How many finished jobs the history keeps."],
  },
  drain: {
    timeoutMs: [
      "tracker.drainTimeout",
      duration.refine((ms) => ms <= 86_400_000, "a time of at most 24h"),
      "How long after SIGTERM a TaskTracker goes on with its tasks and serves their output.",
    ],
  },
  health: {
    script: [
      "health.script",
      text,
      "A program that each TaskTracker runs. While it prints a line that starts with `ERROR`, the node gets no new tasks.",
      (folder: string, script: string) => ({ script: script && resolve(folder, script) }),
    ],
    scriptIntervalMs: ["health.interval", duration, "The pause between two runs of that program."],
    scriptTimeoutMs: [
      "health.timeout",
      duration,
      "The time after which it counts as an `ERROR`; 0 is never.",
    ],
    freeBytesMin: [
      "health.minFreeSpace",
      size(),
      "With less room on its disk, a TaskTracker gets no new tasks.",
    ],
  },
  webhdfs: {
    port: [
      "webhdfs.port",
      count(1024, 65_535),
      "The WebHDFS server's port. Left out, a free one, which is kept.",
    ],
    anonymous: [
      "webhdfs.anonymous",
      oneOf("none", "read", "write"),
      "What any user of this machine may do there without a token: none, read or write.",
    ],
  },
  dashboard: {
    port: [
      "dashboard.port",
      count(1024, 65_535),
      "The port of the dashboard and the HTTP API. Left out, a free one, which is kept.",
    ],
  },
  logs: {
    fileBytes: ["logs.fileSize", size(1024), "The size at which a daemon's log is rotated."],
    olderFiles: ["logs.keep", count(1, 100), "How many older files of each daemon's log are kept."],
  },
  taskLogs: {
    ageMs: ["history.logAge", duration, "How long a node keeps task logs."],
    jobs: ["history.logJobs", count(1), "How many of the latest jobs keep their task logs."],
    attemptBytes: ["history.logSize", size(1024), "How much of the end of an attempt's log is kept."],
  },
} as const;

// Writes docs/settings.md from the schema. After changing a setting, run `npx vitest run settings-page -u`.
import { DATA_NODE_DEFAULTS, NAME_NODE_DEFAULTS } from "@tusker/hdfs";
import {
  DEFAULT_HEALTH_SETTINGS,
  DEFAULT_JOB_SETTINGS,
  DEFAULT_LOG_RETENTION,
  DEFAULT_TASK_TRACKER_SETTINGS,
} from "@tusker/mapreduce-core";
import { DEFAULT_JOB_TRACKER_SETTINGS } from "@tusker/mapreduce-core/job-tracker";
import { DEFAULT_STREAMING_SETTINGS } from "@tusker/mapreduce-core/streaming";
import { DEFAULT_MODEL } from "@tusker/simulator";
import { expect, test } from "vitest";
import { DEFAULT_DRAIN_SETTINGS } from "../src/cluster/drain.js";
import { HADOOP_ALIASES } from "../src/config/hadoop-names.js";
import { SCHEMA } from "../src/config/schema.js";
import { DEFAULT_ROTATION } from "../src/logs/rotating-file.js";

const DEFAULTS = {
  job: DEFAULT_JOB_SETTINGS,
  tracker: { ...DEFAULT_TASK_TRACKER_SETTINGS, mapSlots: "one per core", reduceSlots: "one per core" },
  scheduler: { ...DEFAULT_JOB_TRACKER_SETTINGS, name: "fifo" },
  sim: DEFAULT_MODEL,
  streaming: DEFAULT_STREAMING_SETTINGS,
  hdfs: NAME_NODE_DEFAULTS,
  blockScanner: DATA_NODE_DEFAULTS,
  carriers: { blocks: "http", shuffle: "http" },
  jobTracker: DEFAULT_JOB_TRACKER_SETTINGS,
  logs: DEFAULT_ROTATION,
  webhdfs: { anonymous: "none" },
  drain: DEFAULT_DRAIN_SETTINGS,
  health: DEFAULT_HEALTH_SETTINGS,
  taskLogs: DEFAULT_LOG_RETENTION,
};

function inUnits(value: number, units: Record<string, number>): string {
  const [unit, size] = Object.entries(units).find(([, size]) => value % size === 0)!;
  return `${value / size}${unit}`;
}

function shown(option: string, value: unknown): string {
  if (value === undefined) return "";
  if (value === "\t") return "a tab";
  if (typeof value !== "number") return String(value);
  if (option.endsWith("Ms")) return inUnits(value, { h: 3_600_000, min: 60_000, s: 1000, ms: 1 });
  if (/bytes|size/i.test(option)) return value === 0 ? "" : inUnits(value, { MB: 2 ** 20, "": 1 });
  return String(value);
}

test("the page on settings lists every one, with its default and Hadoop's names", async () => {
  const rows = Object.entries(SCHEMA).flatMap(([section, settings]) =>
    Object.entries(settings).map(([option, [name, , about]]) => {
      const aliases = HADOOP_ALIASES.filter(({ setting }) => setting === name).flatMap(({ names }) => names);
      const cells = [
        `\`${name}\``,
        shown(option, DEFAULTS[section]?.[option]),
        about,
        aliases.map((alias) => `\`${alias}\``).join(" "),
      ];
      return `| ${cells.join(" | ")} |`;
    }),
  );
  const page = [
    "# Settings",
    "",
    "Generated from the schema. [Configuration](configuration.md) says how to set them.",
    "",
    "| Name | Default | Meaning | Hadoop's names |",
    "|---|---|---|---|",
    ...rows.sort(),
    "",
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../docs/settings.md");
});

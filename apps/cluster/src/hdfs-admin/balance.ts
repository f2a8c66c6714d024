import type { BalanceOptions, BalanceProgress } from "@tusker/hdfs/client";
import type { ZodType } from "zod";
import { CLUSTER_SETTINGS } from "../cluster/settings.js";
import { number } from "../config/values.js";
import { UsageError } from "../errors.js";
import { formatSize } from "../fs/format.js";
import type { AdminCall, AdminFlags, AdminResult } from "./call.js";
import { formatPercent } from "./report.js";

const PROGRESS_INTERVAL_MS = 2000;
const PERCENT_MIN = 0.000001;

export async function balance({ hdfs, flags, progress }: AdminCall): Promise<AdminResult> {
  let last!: BalanceProgress;
  let shownMs = performance.now();
  for await (last of hdfs.admin.balance(optionsOf(flags))) {
    if (performance.now() - shownMs < PROGRESS_INTERVAL_MS) continue;
    shownMs = performance.now();
    progress(movedSoFar(last));
  }
  return { succeeded: last.outcome === "BALANCED", lines: [movedSoFar(last), verdictOf(last)], record: last };
}

function optionsOf({ threshold, bandwidth }: AdminFlags): BalanceOptions {
  const percent = parseFlag("--threshold", threshold, number(PERCENT_MIN, 100));
  const [, rate] = CLUSTER_SETTINGS.hdfs.balanceBytesPerSecond;
  return { threshold: percent && percent / 100, bytesPerSecond: parseFlag("--bandwidth", bandwidth, rate) };
}

function parseFlag(flag: string, text: string | undefined, kind: ZodType<number>): number | undefined {
  const { data, error } = kind.optional().safeParse(text);
  if (error) throw new UsageError(`${flag} takes ${error.issues[0]!.message}, not ${text}.`);
  return data;
}

function movedSoFar({ movedBlocks, movedBytes }: BalanceProgress): string {
  return `Replicas moved: ${movedBlocks} (${formatSize(movedBytes, true)})`;
}

function verdictOf({ outcome, deviation }: BalanceProgress): string {
  const gap = formatPercent(deviation);
  if (outcome === "BALANCED") return `The cluster is balanced: every node is within ${gap} of the average.`;
  if (outcome === "FAILING") return "The copies are failing. See the DataNodes' logs, and run this again.";
  return `A node is still ${gap} from the average, but no block can move without leaving a rack, or making another node the fuller. Raise --threshold, or add nodes.`;
}

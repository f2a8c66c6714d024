import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorMessage } from "@tusker/rpc";
import { ClusterConnection } from "../cluster/connection.js";
import { clusterDown } from "../cluster/down.js";
import { ClusterFolder } from "../cluster/folder.js";
import { clusterUp } from "../cluster/up.js";
import { Interrupted, interruption } from "../run/interruption.js";
import { writeStdout } from "../stdout.js";
import type { ChaosFlags } from "./command.js";
import { runExperiment } from "./experiment.js";
import { describeRun, type RunReport, summarize } from "./report.js";
import { Seeded } from "./seeded.js";

/** A node to spare for three replicas, and expiry soon enough for some faults to outlast it. */
const CLUSTER = { ha: true, nodes: 4, racks: 2, D: ["hdfs.deadNodeAfter=4s", "tracker.deadAfter=4s"] };

/** The cluster's folder is kept only if something went wrong. */
export async function chaos(flags: ChaosFlags): Promise<void> {
  const ended = new AbortController();
  const signal = AbortSignal.any([interruption(), ended.signal]);
  const folder = new ClusterFolder(await mkdtemp(join(tmpdir(), "tusker-chaos-")));
  process.stderr.write(`Starting a cluster in ${folder.path}. The seed is ${flags.seed}.\n`);
  try {
    await runAndReport(folder, flags, signal).finally(async () => {
      ended.abort();
      if (folder.hasCluster) await clusterDown(folder);
    });
  } catch (cause) {
    if (!(signal.reason instanceof Interrupted)) {
      const evidence = `The seed was ${flags.seed}. The logs are kept in ${join(folder.path, "logs")}.`;
      throw new Error(`${errorMessage(cause)}\n${evidence}`, { cause });
    }
    process.exitCode = signal.reason.exitCode;
  }
  await rm(folder.path, { recursive: true });
}

async function runAndReport(
  folder: ClusterFolder,
  { runs, seed, json }: ChaosFlags,
  signal: AbortSignal,
): Promise<void> {
  await clusterUp(folder, CLUSTER);
  const reports: RunReport[] = [];
  await ClusterConnection.use(folder.access("full"), async (connection) => {
    for await (const report of runExperiment({
      folder,
      connection,
      random: new Seeded(seed),
      runs,
      signal,
    })) {
      reports.push(report);
      if (json) process.stderr.write(`${describeRun(report)}\n`);
      else await writeStdout(`${describeRun(report)}\n`);
    }
  });
  const summary = summarize(reports);
  const { failedRuns, slowestFailOverS } = summary;
  const failOver = slowestFailOverS === null ? "" : ` The slowest fail-over took ${slowestFailOverS} s.`;
  const verdict = `${runs - failedRuns} of ${runs} runs passed.${failOver}`;
  await writeStdout(`${json ? JSON.stringify({ seed, ...summary, runs: reports }) : verdict}\n`);
  if (failedRuns > 0) throw new Error(`${failedRuns} of ${runs} runs failed.`);
}

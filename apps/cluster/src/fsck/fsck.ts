import { type FileHealth, type HdfsFileSystem, isHealthy } from "@tusker/hdfs/client";
import { ClusterConnection } from "../cluster/connection.js";
import type { ClusterFlags } from "../cluster/flags.js";
import { ClusterFolder } from "../cluster/folder.js";
import { alignColumns, printable } from "../output.js";
import { writeStdout } from "../stdout.js";
import { pathOnCluster } from "./path-on-cluster.js";

const TOTALS = {
  size: "Bytes",
  blocks: "Blocks",
  replicas: "Replicas",
  missingBlocks: "Missing blocks",
  underReplicatedBlocks: "Under-replicated blocks",
  overReplicatedBlocks: "Over-replicated blocks",
  corruptReplicas: "Corrupt replicas",
} as const;
type Total = keyof typeof TOTALS;
const TOTAL_NAMES = Object.keys(TOTALS) as Total[];

interface Report extends Record<Total, number> {
  readonly path: string;
  readonly healthy: boolean;
  readonly files: number;
  readonly liveNodes: number;
  /** Why the NameNode's picture may be incomplete; empty if it is not. */
  readonly safeMode: string;
  readonly unhealthyFiles: readonly FileHealth[];
}

/** Returns the exit code. */
export async function fsck(operand: string, { cluster, json }: ClusterFlags): Promise<number> {
  const report = await ClusterConnection.use(new ClusterFolder(cluster).access("files"), async (connection) =>
    examine(await connection.hdfs(), operand),
  );
  await writeStdout(`${json ? JSON.stringify(report) : describe(report).join("\n")}\n`);
  return report.healthy ? 0 : 1;
}

export async function examine(hdfs: HdfsFileSystem, operand: string, namedMax = Infinity): Promise<Report> {
  const path = pathOnCluster(hdfs, operand);
  const totals = Object.fromEntries(TOTAL_NAMES.map((name) => [name, 0])) as Record<Total, number>;
  const unhealthyFiles: FileHealth[] = [];
  let files = 0;
  for await (const file of hdfs.fsck(path)) {
    files++;
    for (const name of TOTAL_NAMES) totals[name] += file[name];
    if (!isHealthy(file) && unhealthyFiles.length < namedMax) unhealthyFiles.push(file);
  }
  const { liveNodes, safeMode } = await hdfs.clusterStatus();
  const healthy = unhealthyFiles.length === 0 && !safeMode;
  return { path, healthy, files, ...totals, liveNodes, safeMode, unhealthyFiles };
}

function describe(report: Report): string[] {
  const verdict = report.healthy ? "HEALTHY" : report.missingBlocks > 0 ? "CORRUPT" : "NOT HEALTHY";
  return [
    ...report.unhealthyFiles.map((file) => `${printable(file.path)}: ${diagnose(file, report.liveNodes)}`),
    ...alignColumns([
      ["Live DataNodes", `${report.liveNodes}`],
      ["Files", `${report.files}`],
      ...TOTAL_NAMES.map((name) => [TOTALS[name], `${report[name]}`]),
    ]),
    ...(report.safeMode ? [report.safeMode] : []),
    `The filesystem under path '${printable(report.path)}' is ${verdict}`,
  ];
}

function diagnose(file: FileHealth, liveNodes: number): string {
  const { blocks, missingBlocks, underReplicatedBlocks, replication } = file;
  if (missingBlocks > 0) {
    return `${missingBlocks} of ${blocks} blocks have no good replica. Start the DataNodes that held them, or delete the file and upload it again.`;
  }
  const outlook =
    replication > liveNodes
      ? `Only ${liveNodes} DataNodes are live: start more, or use \`tusker fs -setrep\`.`
      : "They are being copied.";
  return `${underReplicatedBlocks} of ${blocks} blocks have fewer than ${replication} replicas. ${outlook}`;
}

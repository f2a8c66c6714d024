import type { HdfsFileSystem, NodeReport } from "@tusker/hdfs/client";
import { formatSize } from "../fs/format.js";
import { alignColumns } from "../output.js";
import type { AdminCall, AdminResult } from "./call.js";

export async function report({ hdfs }: AdminCall): Promise<AdminResult> {
  const [status, nodes] = await Promise.all([hdfs.clusterStatus(), allNodes(hdfs)]);
  const lines = [
    ...alignColumns([
      ["NODE", "RACK", "STATE", "USED", "FREE", "CAPACITY", "USED%", "SERVICE"],
      ...nodes.map((node) => [
        node.node,
        node.rack,
        node.state.toLowerCase(),
        ...spaceCells(node),
        serviceOf(node),
      ]),
      ["All live", "", "", ...spaceCells(status)],
    ]),
    `Blocks: ${status.blocks}`,
    ...nodes.flatMap(({ node, refusal, decommissioning }) =>
      [refusal, decommissioning?.obstacle].flatMap((note) => (note ? `${node}: ${note}` : [])),
    ),
    ...(status.safeMode ? [status.safeMode] : []),
  ];
  return { succeeded: true, lines, record: { ...status, nodes } };
}

export async function allNodes(hdfs: HdfsFileSystem): Promise<NodeReport[]> {
  const nodes: NodeReport[] = [];
  for await (const node of hdfs.dataNodes()) nodes.push(node);
  return nodes;
}

export function serviceOf({ decommissioning }: NodeReport): string {
  if (!decommissioning) return "in service";
  const { safeToStop, blocksLeft } = decommissioning;
  return safeToStop ? "decommissioned, safe to stop" : `decommissioning, blocks left: ${blocksLeft}`;
}

export function formatPercent(share: number): string {
  return `${(100 * share).toLocaleString("en-US", { maximumSignificantDigits: 3 })}%`;
}

function spaceCells({ space }: Pick<NodeReport, "space">): string[] {
  const { usedBytes, freeBytes, totalBytes } = space!;
  const sizes = [usedBytes, freeBytes, totalBytes].map((bytes) => formatSize(bytes, true));
  return [...sizes, totalBytes > 0 ? formatPercent(usedBytes / totalBytes) : "-"];
}

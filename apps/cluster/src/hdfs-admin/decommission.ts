import { setTimeout } from "node:timers/promises";
import type { NodeReport } from "@tusker/hdfs/client";
import { UsageError } from "../errors.js";
import type { AdminCall, AdminResult } from "./call.js";
import { allNodes, serviceOf } from "./report.js";

/** Each look costs the NameNode a pass over all blocks. */
const POLL_MS = 1000;

export async function decommission(call: AdminCall): Promise<AdminResult> {
  for (const { node } of await namedNodes(call)) await call.hdfs.admin.decommission(node);
  for (;;) {
    const nodes = await namedNodes(call);
    const isSafe = nodes.every(({ decommissioning }) => decommissioning?.safeToStop);
    // A node that someone else has recommissioned meanwhile will never be safe to stop either.
    const isHopeless = nodes.some(({ decommissioning }) => decommissioning?.obstacle !== "");
    if (isSafe || isHopeless || call.flags.detach) return resultOf(nodes, !isHopeless);
    call.progress(nodes.map(describe).join("; "));
    await setTimeout(POLL_MS);
  }
}

export async function recommission(call: AdminCall): Promise<AdminResult> {
  for (const { node } of await namedNodes(call)) await call.hdfs.admin.recommission(node);
  return resultOf(await namedNodes(call), true);
}

/** All names are checked before any node is changed. */
async function namedNodes({ hdfs, operands }: AdminCall): Promise<NodeReport[]> {
  const byName = new Map((await allNodes(hdfs)).map((report) => [report.node, report]));
  return [...new Set(operands)].map((name) => {
    const report = byName.get(name);
    if (report) return report;
    throw new UsageError(`There is no DataNode named ${name}. \`tusker hdfs report\` lists them.`);
  });
}

function resultOf(nodes: readonly NodeReport[], succeeded: boolean): AdminResult {
  const lines = nodes.flatMap((report) => {
    const obstacle = report.decommissioning?.obstacle;
    if (!obstacle) return describe(report);
    return [describe(report), `  Do not stop it. ${obstacle} To undo, run \`tusker hdfs recommission\`.`];
  });
  return { succeeded, lines, record: nodes };
}

function describe(report: NodeReport): string {
  return `${report.node}: ${serviceOf(report)}`;
}

import { ClusterConnection } from "../cluster/connection.js";
import { ClusterFolder } from "../cluster/folder.js";
import { pathOnCluster } from "../fsck/path-on-cluster.js";
import { printable } from "../output.js";
import { writeStdout } from "../stdout.js";
import { balance } from "./balance.js";
import type { AdminCall, AdminFlags, AdminResult } from "./call.js";
import { decommission, recommission } from "./decommission.js";
import { report } from "./report.js";

const ACTIONS = { report, decommission, recommission, balance, "recover-lease": recoverLease };

export type AdminActionName = keyof typeof ACTIONS;

/** Returns the exit code. */
export async function runAdminAction(
  name: AdminActionName,
  operands: readonly string[],
  flags: AdminFlags,
): Promise<number> {
  let lastLine = "";
  function progress(line: string): void {
    if (line !== lastLine) process.stderr.write(`${printable(line)}\n`);
    lastLine = line;
  }
  const { succeeded, lines, record } = await ClusterConnection.use(
    new ClusterFolder(flags.cluster).access("files"),
    async (connection) => ACTIONS[name]({ hdfs: await connection.hdfs(), operands, flags, progress }),
  );
  await writeStdout(`${flags.json ? JSON.stringify(record) : lines.map(printable).join("\n")}\n`);
  return succeeded ? 0 : 1;
}

async function recoverLease({ hdfs, operands }: AdminCall): Promise<AdminResult> {
  const path = pathOnCluster(hdfs, operands[0]!);
  const { wasOpen, size } = await hdfs.recoverLease(path);
  const line = `${path} ${wasOpen ? "is now closed" : "was not open"}, and has ${size} bytes.`;
  return { succeeded: true, lines: [line], record: { path, wasOpen, size } };
}

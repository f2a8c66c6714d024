import { alignColumns } from "../output.js";
import { writeStdout } from "../stdout.js";
import { type Daemon, daemonName, plannedDaemons } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { runningDaemons } from "./process-records.js";

/** The pid is null, and `active` false, for a daemon that is down. */
type DaemonStatus = Daemon & { readonly pid: number | null; readonly active: boolean };

/** The planned daemons, then any that were started by hand. */
function daemonStatuses(folder: ClusterFolder): DaemonStatus[] {
  const statuses = new Map<string, DaemonStatus>();
  for (const daemon of plannedDaemons(folder.description())) {
    statuses.set(daemonName(daemon), { ...daemon, pid: null, active: false });
  }
  for (const { started: _, ...daemon } of runningDaemons(folder)) {
    statuses.set(daemonName(daemon), { ...daemon, active: true });
  }
  return [...statuses.values()];
}

export function printStatus(folder: ClusterFolder, json: boolean): Promise<void> {
  const daemons = daemonStatuses(folder);
  if (json)
    return writeStdout(
      `${JSON.stringify({ folder: folder.path, nats: folder.description().servers, daemons })}\n`,
    );
  const rows = daemons.map(({ role, node, rack, pid }) => [role, node, rack, String(pid ?? "down")]);
  return writeStdout(`${alignColumns([["ROLE", "NODE", "RACK", "PID"], ...rows]).join("\n")}\n`);
}

import { alignColumns } from "../output.js";
import { writeStdout } from "../stdout.js";
import { type Daemon, daemonName, isJournalled, plannedDaemons } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { isLeading } from "./leadership.js";
import { runningDaemons } from "./process-records.js";

/** The pid is null for a daemon that is down. `active` is false for that, and for a master that does not lead. */
type DaemonStatus = Daemon & { readonly pid: number | null; readonly active: boolean };

/** The planned daemons, then any that were started by hand. */
async function daemonStatuses(folder: ClusterFolder): Promise<DaemonStatus[]> {
  const cluster = folder.description();
  const running = runningDaemons(folder);
  const standbys = cluster.ha
    ? await notLeading(
        folder,
        running.filter(({ role }) => isJournalled(role)),
      )
    : [];
  const statuses = new Map<string, DaemonStatus>();
  for (const daemon of plannedDaemons(cluster)) {
    statuses.set(daemonName(daemon), { ...daemon, pid: null, active: false });
  }
  for (const daemon of running) {
    const { role, node, rack, pid } = daemon;
    statuses.set(daemonName(daemon), { role, node, rack, pid, active: !standbys.includes(daemon) });
  }
  return [...statuses.values()];
}

async function notLeading(folder: ClusterFolder, masters: readonly Daemon[]): Promise<readonly Daemon[]> {
  if (masters.length === 0) return [];
  const { ClusterConnection } = await import("./connection.js");
  const leading = await ClusterConnection.use(
    folder.access("full"),
    ({ transport }) => Promise.all(masters.map((master) => isLeading(transport, master))),
    // Without NATS, no master leads anyone.
  ).catch(() => []);
  return masters.filter((_, at) => !leading[at]);
}

export async function printStatus(folder: ClusterFolder, json: boolean): Promise<void> {
  const daemons = await daemonStatuses(folder);
  const { servers, ha } = folder.description();
  if (json) return writeStdout(`${JSON.stringify({ folder: folder.path, nats: servers, daemons })}\n`);
  const rows = daemons.map(({ role, node, rack, pid, active }) => {
    const state = ha && pid && isJournalled(role) ? [active ? "active" : "standby"] : [];
    return [role, node, rack, String(pid ?? "down"), ...state];
  });
  const heading = ["ROLE", "NODE", "RACK", "PID", ...(ha ? ["STATE"] : [])];
  return writeStdout(`${alignColumns([heading, ...rows]).join("\n")}\n`);
}

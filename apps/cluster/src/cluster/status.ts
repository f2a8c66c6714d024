import { alignColumns } from "../output.js";
import { writeStdout } from "../stdout.js";
import { type Daemon, daemonName, isJournalled, plannedDaemons } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { askLeadership, type Leadership } from "./leadership.js";
import { runningDaemons } from "./process-records.js";

interface DaemonStatus extends Daemon {
  /** Null for a daemon that is down. */
  readonly pid: number | null;
  /** False for a daemon that is down, and for a master that does not lead. */
  readonly active: boolean;
  /** Only for a running master that has a standby, or is one. */
  readonly state?: Leadership | undefined;
}

/** The planned daemons, then any that were started by hand. */
async function daemonStatuses(folder: ClusterFolder): Promise<DaemonStatus[]> {
  const cluster = folder.description();
  const running = runningDaemons(folder);
  const states = await leaderships(
    folder,
    running.filter(({ role }) => cluster.ha && isJournalled(role)),
  );
  const statuses = new Map<string, DaemonStatus>();
  for (const daemon of plannedDaemons(cluster)) {
    statuses.set(daemonName(daemon), { ...daemon, pid: null, active: false });
  }
  for (const { started: _, relay: __, ...daemon } of running) {
    const state = states.get(daemonName(daemon));
    statuses.set(daemonName(daemon), { ...daemon, active: !state || state === "active", state });
  }
  return [...statuses.values()];
}

/** By the daemon's name. */
async function leaderships(
  folder: ClusterFolder,
  masters: readonly Daemon[],
): Promise<Map<string, Leadership>> {
  if (masters.length === 0) return new Map();
  const { ClusterConnection } = await import("./connection.js");
  const answers = await ClusterConnection.use(folder.access("full"), ({ transport }) =>
    Promise.all(masters.map((master) => askLeadership(transport, master))),
  ).catch(() => []);
  return new Map(masters.map((master, at) => [daemonName(master), answers[at] ?? "silent"]));
}

export async function printStatus(folder: ClusterFolder, json: boolean): Promise<void> {
  const daemons = await daemonStatuses(folder);
  const { servers, webhdfs, dashboard, ha } = folder.description();
  if (json)
    return writeStdout(
      `${JSON.stringify({ folder: folder.path, nats: servers, webhdfs, dashboard, daemons })}\n`,
    );
  const heading = ["ROLE", "NODE", "RACK", "PID", ...(ha ? ["STATE"] : [])];
  const rows = daemons.map(({ role, node, rack, pid, state }) => [
    role,
    node,
    rack,
    String(pid ?? "down"),
    ...(state ? [state] : []),
  ]);
  const addresses = [
    "",
    ...Object.entries({ WebHDFS: webhdfs, Dashboard: dashboard }).flatMap(([name, url]) =>
      url ? `${name}: ${url}` : [],
    ),
  ];
  return writeStdout(`${[...alignColumns([heading, ...rows]), ...addresses].join("\n")}\n`);
}

import { alignColumns } from "../output.js";
import { writeStdout } from "../stdout.js";
import { type Daemon, daemonName, isJournalled, plannedDaemons } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { askLeadership, type Leadership, unlessIncompatible } from "./leadership.js";
import type { Sighting } from "./machines/survey.js";
import { runningDaemons } from "./process-records.js";

interface DaemonStatus extends Daemon {
  /** Null for a daemon that is down, or on another machine. */
  readonly pid: number | null;
  /** False for a daemon that is down, and for a master that does not lead. */
  readonly active: boolean;
  /** On one machine, only for a running master that has a standby, or is one. */
  readonly state?: Sighting["state"] | undefined;
}

/** The planned daemons, then any that were started by hand. */
async function daemonStatuses(folder: ClusterFolder): Promise<DaemonStatus[]> {
  const cluster = folder.description();
  const running = runningDaemons(folder);
  if (cluster.masters) {
    return (await (await import("./machines/survey.js")).surveyCluster(folder)).map((daemon) => ({
      ...daemon,
      pid: running.find((own) => daemonName(own) === daemonName(daemon))?.pid ?? null,
      active: daemon.state === "active" || daemon.state === "up",
    }));
  }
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
  ).catch(unlessIncompatible([]));
  return new Map(masters.map((master, at) => [daemonName(master), answers[at] ?? "silent"]));
}

export async function printStatus(folder: ClusterFolder, json: boolean): Promise<void> {
  const daemons = await daemonStatuses(folder);
  const { servers, webhdfs, dashboard, ha, masters } = folder.description();
  if (json)
    return writeStdout(
      `${JSON.stringify({ folder: folder.path, nats: servers, webhdfs, dashboard, daemons })}\n`,
    );
  const heading = ["ROLE", "NODE", "RACK", "PID", ...(ha || masters ? ["STATE"] : [])];
  const rows = daemons.map(({ role, node, rack, pid, state }) => [
    role,
    node,
    rack,
    String(pid ?? (masters ? "-" : "down")),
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

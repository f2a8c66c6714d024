import { once } from "node:events";
import { connect } from "node:net";
import { connectJobTracker } from "@tusker/mapreduce-core";
import { errorCode, errorMessage, INCOMPATIBLE_VERSION } from "@tusker/rpc";
import { warn } from "../../config/load.js";
import { allTrackers } from "../../job/pages.js";
import { ClusterConnection } from "../connection.js";
import { type Daemon, daemonName, isJournalled, plannedDaemons } from "../daemons.js";
import type { ClusterFolder } from "../folder.js";
import { askLeadership, type Leadership } from "../leadership.js";
import { hasPort, portOf } from "./machine.js";

export type Sighting = Daemon & { readonly state: Leadership | "up" };

const CONNECT_MS_MAX = 2000;

/** The daemons of a cluster of many machines, as they are seen from this one. The masters say which workers there are. */
export async function surveyCluster(folder: ClusterFolder): Promise<Sighting[]> {
  const cluster = folder.description();
  const planned = plannedDaemons(cluster);
  const access = folder.access("full");
  const listening = planned.flatMap(({ role, node, rack }) => {
    if (!hasPort(role)) return [];
    const machine = cluster.masters!.find(({ name }) => name === node)!;
    return stateOfPort(machine.host, portOf(machine, role)).then((state) => ({ role, node, rack, state }));
  });
  const answering = await ClusterConnection.use(access, async (connection) => {
    const masters = await Promise.all(
      planned.filter(({ role }) => !hasPort(role)).map((daemon) => ask(connection, daemon)),
    );
    return [...masters, ...(await workersKnownTo(masters, connection))];
  }).catch((error: unknown) => {
    if (errorCode(error) === INCOMPATIBLE_VERSION) throw error;
    warn(errorMessage(error));
    return [];
  });
  const unseen = planned.map((daemon): Sighting => ({ ...daemon, state: "silent" }));
  const sightings = [...unseen, ...(await Promise.all(listening)), ...answering];
  return [...new Map(sightings.map((sighting) => [daemonName(sighting), sighting])).values()];
}

async function ask({ transport }: ClusterConnection, daemon: Daemon): Promise<Sighting> {
  const state = await askLeadership(transport, daemon);
  return { ...daemon, state: state === "active" && !isJournalled(daemon.role) ? "up" : state };
}

async function workersKnownTo(
  masters: readonly Sighting[],
  connection: ClusterConnection,
): Promise<Sighting[]> {
  const hasActive = (role: Daemon["role"]): boolean =>
    masters.some((master) => master.role === role && master.state === "active");
  const workers: Sighting[] = [];
  if (hasActive("namenode")) {
    for await (const { node, rack, state } of (await connection.hdfs()).dataNodes())
      workers.push({ role: "datanode", node, rack, state: state === "DEAD" ? "silent" : "up" });
  }
  if (hasActive("jobtracker")) {
    for (const { node, rack } of await allTrackers(connectJobTracker(connection.transport)))
      workers.push({ role: "tasktracker", node, rack, state: "up" });
  }
  return workers;
}

async function stateOfPort(host: string, port: number): Promise<Sighting["state"]> {
  const socket = connect({ host, port });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS_MAX) });
    return "up";
  } catch {
    return "silent";
  } finally {
    socket.destroy();
  }
}

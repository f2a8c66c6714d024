import type { Locality } from "@tusker/hdfs/client";
import type { TaskConnections } from "@tusker/mapreduce-core/task";
import { reachableFileSystems } from "../file-systems.js";
import type { Access } from "./access.js";
import { ClusterConnection } from "./connection.js";

/** What a TaskTracker hands its task processes, over their private channel. */
export interface TaskTicket {
  readonly access: Access;
  readonly local: Locality;
}

export async function connectTask({ access, local }: TaskTicket): Promise<TaskConnections> {
  const connection = await ClusterConnection.open(access, { waitForServer: true });
  const [hdfs, streams] = await Promise.all([connection.hdfs(local), connection.trackerStreams()]);
  return { fileSystems: reachableFileSystems(hdfs), streams };
}

import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { FREE_BUFFERS_AT_ONCE, type Journal, type Log } from "@tusker/rpc";
import { TASK_ENTRY } from "../entries.js";
import { reachableFileSystems } from "../file-systems.js";
import type { ClusterConnection } from "./connection.js";
import type { Daemon, Role } from "./daemons.js";
import type { ClusterDescription, ClusterFolder } from "./folder.js";
import { STAGING_FOLDER } from "./hdfs-folders.js";
import { listenAddress } from "./machines/own-machine.js";
import type { TaskTicket } from "./task-connections.js";

export interface RoleContext {
  readonly daemon: Daemon;
  readonly folder: ClusterFolder;
  readonly cluster: ClusterDescription;
  readonly connection: ClusterConnection;
  readonly log: Log;
}

export interface Service {
  /** Only for a master that can have a standby: whether it leads. */
  readonly isActive?: boolean;
  /** Resolves with the cause if the service stops by itself. */
  readonly failed?: Promise<unknown>;
  /** Takes no new work, and resolves once it can close without costing any. */
  drain?(): Promise<void>;
  close(): Promise<void>;
}

interface MasterStorage {
  readonly folder: string;
  readonly journal?: Journal;
  readonly hasStandby?: boolean;
}

async function masterStorage(
  daemon: Daemon,
  folder: ClusterFolder,
  { ha }: ClusterDescription,
): Promise<MasterStorage> {
  const own = { folder: folder.dataFolder(daemon) };
  if (!ha) return own;
  const { openSharedJournal } = await import("./shared-journals.js");
  return { ...own, journal: openSharedJournal(folder, daemon.role), hasStandby: true };
}

/** Each resolves once its daemon serves, and loads only its own code. */
export const ROLES: Readonly<Record<Role, (context: RoleContext) => Promise<Service>>> = {
  async namenode({ daemon, folder, cluster, connection: { transport }, log }) {
    const { NAME_NODE_DEFAULTS: defaults, startNameNode } = await import("@tusker/hdfs");
    const haste = Math.min(1, (cluster.config.hdfs?.deadNodeMs ?? Infinity) / defaults.deadNodeMs);
    return startNameNode({
      replication: cluster.masters ? defaults.replication : Math.min(defaults.replication, cluster.nodes),
      heartbeatIntervalMs: Math.ceil(defaults.heartbeatIntervalMs * haste),
      ...cluster.config.hdfs,
      transport,
      ...(await masterStorage(daemon, folder, cluster)),
      log,
    });
  },

  async secondarynamenode({ connection: { transport }, log }) {
    const { startSecondaryNameNode } = await import("@tusker/hdfs");
    return startSecondaryNameNode({ transport, log });
  },

  async datanode({ daemon, folder, cluster, connection, log }) {
    const { startDataNode } = await import("@tusker/hdfs");
    return startDataNode({
      ...cluster.config.blockScanner,
      transport: connection.transport,
      streams: await connection.blockStreams(listenAddress(folder, "datanode")),
      node: daemon.node,
      rack: daemon.rack,
      folder: folder.dataFolder(daemon),
      log,
    });
  },

  webhdfs: async (context) => (await import("../webhdfs/service.js")).serveWebHdfs(context),

  dashboard: async (context) => (await import("../http-api/service.js")).serveDashboard(context),

  async jobtracker({ daemon, folder, cluster, connection, log }) {
    const { config } = cluster;
    const { startConfiguredJobTracker } = await import("../schedulers/live.js");
    return startConfiguredJobTracker(daemon.node, config.scheduler ?? {}, {
      transport: connection.transport,
      fileSystems: reachableFileSystems(await connection.hdfs()),
      settings: { ...config.jobTracker },
      stagingFolder: `hdfs://${STAGING_FOLDER}`,
      ...(await masterStorage(daemon, folder, cluster)),
      // A standby fills its own from the journal. Not in HDFS, where the credential for files could rewrite it.
      historyFolder: join(folder.dataFolder(daemon), "history"),
      log,
    });
  },

  async tasktracker({ daemon, folder, cluster: { config, nodes, masters }, connection, log }) {
    const core = await import("@tusker/mapreduce-core");
    // Otherwise the buffers of map output that it serves set off one full collection after another.
    setFlagsFromString(FREE_BUFFERS_AT_ONCE);
    const { node, rack } = daemon;
    const local = { node, rack, dataFolder: folder.dataFolder({ ...daemon, role: "datanode" }) };
    const ticket: TaskTicket = { access: connection.access, local };
    // The pretend nodes of one machine share its cores and its memory.
    const slots = Math.ceil(core.DEFAULT_TASK_TRACKER_SETTINGS.mapSlots / (masters ? 1 : nodes));
    const retention = { ...core.DEFAULT_LOG_RETENTION, ...config.taskLogs };
    return core.startTaskTracker({
      transport: connection.transport,
      streams: await connection.trackerStreams(listenAddress(folder, "tasktracker")),
      fileSystems: reachableFileSystems(await connection.hdfs(local)),
      folder: folder.dataFolder(daemon),
      node,
      rack,
      host: { entry: TASK_ENTRY, config: ticket },
      logs: new core.StoredLogs(join(folder.dataFolder(daemon), "logs"), retention),
      settings: { mapSlots: slots, reduceSlots: slots, ...config.tracker },
      health: { ...core.DEFAULT_HEALTH_SETTINGS, ...config.health },
      log,
    });
  },
};

import {
  createEtcdCredential,
  hasEtcdData,
  planEtcdMembers,
  startEtcdMember,
} from "@tusker/journal-etcd/server";
import { freeUrls, type ServerOptions } from "@tusker/rpc/programs";
import { startNatsServer } from "@tusker/transport-nats/server";
import { LOG_RELAY_ENTRY } from "../entries.js";
import { DEFAULT_ROTATION } from "../logs/rotating-file.js";
import { FILES_ADDRESSES } from "./connection.js";
import { type Daemon, daemonName, isServer, plannedFor, type ServerRole } from "./daemons.js";
import { type ClusterDescription, type ClusterFolder, randomSecret } from "./folder.js";
import { keptAddress } from "./kept-address.js";
import { recordDaemon } from "./process-records.js";

/** Gives an address to each server that lacks one. NATS keeps its own only while some daemon may be calling them. */
export async function withAddresses(
  cluster: ClusterDescription,
  isAwaited: boolean,
): Promise<ClusterDescription> {
  const { length } = plannedFor(cluster, "nats");
  async function natsUrls(former: readonly string[] = []): Promise<string[]> {
    const kept = isAwaited ? former : [];
    return [...kept, ...(await freeUrls("nats", length - kept.length))];
  }
  const servers = await natsUrls(cluster.servers);
  const webhdfs = await keptAddress(cluster, "webhdfs", isAwaited);
  const dashboard = await keptAddress(cluster, "dashboard", isAwaited);
  if (!cluster.ha) return { ...cluster, servers, webhdfs, dashboard };
  const etcd = cluster.etcd ?? (await planEtcdMembers(plannedFor(cluster, "etcd").map(({ node }) => node)));
  return { ...cluster, servers, webhdfs, dashboard, routes: await natsUrls(cluster.routes), etcd };
}

/**
 * Starts those of `daemons` that are NATS or etcd, making first whichever credentials they lack.
 * A cluster with `ha` can do without one server, whose failure is then returned and not thrown.
 */
export async function startServers(folder: ClusterFolder, daemons: readonly Daemon[]): Promise<unknown> {
  const cluster = folder.description();
  const failures: unknown[] = [];
  const lost = memberWithLostData(folder, cluster);
  const rejoining = daemons.filter((daemon) => daemonName(daemon) === lost);
  // One that rejoins needs the others running.
  for (const daemon of [...daemons.filter((daemon) => !rejoining.includes(daemon)), ...rejoining]) {
    if (!isServer(daemon.role)) continue;
    await startServer(folder, daemon.role, daemon, rejoining.includes(daemon)).catch((error) =>
      failures.push(error),
    );
  }
  if (failures.length > (cluster.ha ? 1 : 0)) throw failures[0];
  if (cluster.ha && !cluster.hasEtcdFormed) await folder.describe({ ...cluster, hasEtcdFormed: true });
  return failures[0];
}

/** Unless it is told whether it `rejoins`, an etcd member without data asks the others. */
export async function startServer(
  folder: ClusterFolder,
  role: ServerRole,
  daemon: Daemon,
  rejoins?: boolean,
): Promise<void> {
  const cluster = folder.description();
  await STARTERS[role](folder, cluster, daemon, {
    folder: folder.dataFolder(daemon),
    logFile: folder.logFile(daemon),
    logRelay: logRelay(folder, cluster, daemon),
    detached: true,
    spawned: (pid, relayPid) => recordDaemon(folder, daemon, pid, relayPid),
    rejoins,
  });
}

function logRelay(
  folder: ClusterFolder,
  { config }: ClusterDescription,
  server: Daemon,
): [string, ...string[]] {
  const rotation = { ...DEFAULT_ROTATION, ...config.logs };
  const orders = { name: daemonName(server), file: folder.logFile(server), rotation };
  return [process.execPath, LOG_RELAY_ENTRY, JSON.stringify(orders)];
}

/** Names the etcd member, if any, whose data is gone. Two that started empty could outvote the last copy. */
function memberWithLostData(folder: ClusterFolder, cluster: ClusterDescription): string | undefined {
  if (!cluster.hasEtcdFormed) return undefined;
  const lost = plannedFor(cluster, "etcd").filter((member) => !hasEtcdData(folder.dataFolder(member)));
  if (lost.length <= 1) return lost[0] && daemonName(lost[0]);
  const folders = lost.map((member) => folder.dataFolder(member)).join(" and ");
  throw new Error(
    `The journals are gone from ${folders}. etcd can make up for only one: put the others back.`,
  );
}

type Starter = (
  folder: ClusterFolder,
  cluster: ClusterDescription,
  daemon: Daemon,
  options: ServerOptions & { readonly rejoins: boolean | undefined },
) => Promise<unknown>;

const STARTERS: Readonly<Record<ServerRole, Starter>> = {
  async nats(folder, cluster, { node }, options) {
    const at = plannedFor(cluster, "nats").findIndex((planned) => planned.node === node);
    const [full, files] = [await folder.issueCredential("full"), await folder.issueCredential("files")];
    const routes = cluster.routes && {
      own: cluster.routes[at]!,
      all: cluster.routes,
      ...(await folder.issueSecret("routes", () => ({ password: randomSecret() }))),
    };
    const { machine } = cluster;
    return startNatsServer({
      ...options,
      ...(machine && {
        host: machine.host,
        tls: { ...folder.secret("machine"), ...folder.access("files").tls! },
      }),
      port: Number(new URL(cluster.servers[at]!).port),
      users: [full, { ...files, addresses: FILES_ADDRESSES }],
      ...(routes && { routes }),
    });
  },

  async etcd(folder, { etcd: members = [] }, { node }, options) {
    const credential = await folder.issueSecret("etcd", createEtcdCredential);
    return startEtcdMember({ ...options, name: node, members, credential });
  },
};

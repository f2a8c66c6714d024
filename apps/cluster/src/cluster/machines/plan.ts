import type { Config } from "../../config/config.js";
import { UsageError } from "../../errors.js";
import { type Daemon, plannedDaemons, WORKER_ROLES } from "../daemons.js";
import type { ClusterDescription } from "../folder.js";
import type { ExistingNats } from "./existing-nats.js";
import { type Machine, parseMachine, sharePorts, urlOf } from "./machine.js";

const HA_MASTERS = 3;

/** A cluster of many machines, as yet without workers. Three masters make it highly available. */
export function planCluster(
  masterTexts: readonly string[],
  nats: ExistingNats | undefined,
): ClusterDescription {
  const masters = masterTexts.map(parseMachine);
  const ha = masters.length === HA_MASTERS;
  if (!ha && masters.length !== 1) {
    throw new UsageError(`Give one --master, or ${HA_MASTERS} for high availability, not ${masters.length}.`);
  }
  checkApart(masters);
  const etcd = masters.map((master) => ({
    name: master.name,
    clientUrl: urlOf(master, "etcd"),
    peerUrl: urlOf(master, "etcdPeers"),
  }));
  return {
    nodes: 0,
    racks: 0,
    masters,
    workers: [],
    servers: nats?.servers ?? masters.map((master) => urlOf(master, "nats")),
    ...(nats && { existingNats: nats.tls }),
    ...(ha && { ha, etcd }),
    ...(ha && !nats && { routes: masters.map((master) => urlOf(master, "routes")) }),
    ...webAddresses(masters[0]!),
    config: {},
  };
}

/** A master's bare name makes that machine a worker too. */
export function withWorkers(cluster: ClusterDescription, texts: readonly string[]): ClusterDescription {
  const { masters = [], workers = [] } = cluster;
  const added = texts.map((text) => masters.find(({ name }) => name === text) ?? parseMachine(text));
  checkApart([...workers, ...added]);
  checkApart([...machinesOf(cluster), ...added.filter((worker) => !masters.includes(worker))]);
  return { ...cluster, workers: [...workers, ...added] };
}

export function withConfig(cluster: ClusterDescription, config: Config): ClusterDescription {
  const { anonymous = "none", port = config.dashboard?.port } = config.webhdfs ?? {};
  if (anonymous !== "none")
    throw new UsageError("webhdfs.anonymous would open the files to the whole network. Use `tusker token`.");
  if (port)
    throw new UsageError(
      "On many machines, ports follow from --master HOST:PORT. Leave out webhdfs.port and dashboard.port.",
    );
  return { ...cluster, config };
}

export function machinesOf({ masters = [], workers = [] }: ClusterDescription): Machine[] {
  return [...masters, ...workers.filter((worker) => !isAmong(worker, masters))];
}

/** What a client or a machine is told. It lists no other worker, so adding one changes no other folder. */
export function describeFor(cluster: ClusterDescription, machine?: Machine): ClusterDescription {
  const { workers = [], ...common } = cluster;
  if (!machine) return common;
  const addresses = isAmong(machine, cluster.masters) && webAddresses(machine);
  return { ...common, ...addresses, machine: { ...machine, isWorker: isAmong(machine, workers) } };
}

export function isAmong(machine: Machine, machines: readonly Machine[] = []): boolean {
  return machines.some(({ name }) => name === machine.name);
}

/** The daemons of the machine whose description this is. */
export function ownDaemons(cluster: ClusterDescription, rack: string): Daemon[] {
  const { name: node, isWorker } = cluster.machine!;
  const masters = plannedDaemons(cluster).filter((daemon) => daemon.node === node);
  return [...masters, ...(isWorker ? WORKER_ROLES.map((role) => ({ role, node, rack })) : [])];
}

function webAddresses(master: Machine): { webhdfs: string; dashboard: string } {
  return { webhdfs: urlOf(master, "webhdfs"), dashboard: urlOf(master, "dashboard") };
}

function checkApart(machines: readonly Machine[]): void {
  for (const [at, machine] of machines.entries()) {
    const earlier = machines.slice(0, at);
    if (isAmong(machine, earlier))
      throw new UsageError(`The cluster has a machine called ${machine.name} already. Choose another name.`);
    const rival = earlier.find((other) => sharePorts(other, machine));
    if (rival) {
      throw new UsageError(
        `${rival.name} and ${machine.name} would use the same ports of ${machine.host}. Give one of them another host or port.`,
      );
    }
  }
}

import type { NatsTls } from "@tusker/transport-nats";
import type { Machine } from "./machines/machine.js";

export const NODE_NAME = /^\w[\w.-]{0,99}$/;
export const MASTER_ROLES = ["namenode", "secondarynamenode", "jobtracker", "webhdfs", "dashboard"] as const;
export const WORKER_ROLES = ["datanode", "tasktracker"] as const;
/** Programs that others wrote. */
export const SERVER_ROLES = ["nats", "etcd"] as const;
/** The masters that keep a journal, and so can have a standby. */
export const JOURNALLED_ROLES = ["namenode", "jobtracker"] as const;

/** The roles that Tusker's own code plays. */
export type Role = (typeof MASTER_ROLES)[number] | (typeof WORKER_ROLES)[number];
export type ServerRole = (typeof SERVER_ROLES)[number];

export interface Daemon {
  readonly role: Role | ServerRole;
  readonly node: string;
  readonly rack: string;
}

export interface Shape {
  readonly nodes: number;
  readonly racks: number;
  /** Whether the cluster outlasts the loss of any one daemon. */
  readonly ha?: boolean;
  /** Only on many machines. There are then no pretend nodes. */
  readonly masters?: readonly Machine[];
  /** Whom to trust for a NATS deployment that others run. */
  readonly existingNats?: NatsTls;
}

export const DEFAULT_SHAPE: Shape = { nodes: 3, racks: 1 };
export const MASTER_PLACE = { node: "master", rack: "/rack1" } as const;

type Counts = Readonly<Partial<Record<Daemon["role"], number>>>;

const PLAIN_COUNTS: Counts = {
  nats: 1,
  namenode: 1,
  secondarynamenode: 1,
  jobtracker: 1,
  webhdfs: 1,
  dashboard: 1,
};
const HA_COUNTS: Counts = { nats: 3, etcd: 3, namenode: 2, jobtracker: 2, webhdfs: 1, dashboard: 1 };

/** The masters, and the pretend nodes of a cluster on one machine, which are dealt out to the racks in turn. */
export function plannedDaemons({ nodes, racks, ha, masters: machines, existingNats }: Shape): Daemon[] {
  const counts: Counts = {
    ...(ha ? HA_COUNTS : PLAIN_COUNTS),
    ...(machines && { webhdfs: machines.length, dashboard: machines.length }),
    ...(existingNats && { nats: 0 }),
  };
  const masters = [...SERVER_ROLES, ...MASTER_ROLES].flatMap((role) =>
    Array.from({ length: counts[role] ?? 0 }, (_, at) => ({
      role,
      node: machines?.[at]?.name ?? `${MASTER_PLACE.node}${at === 0 ? "" : at + 1}`,
      rack: MASTER_PLACE.rack,
    })),
  );
  const places = Array.from({ length: nodes }, (_, at) => ({
    node: `node${at + 1}`,
    rack: `/rack${(at % racks) + 1}`,
  }));
  return [...masters, ...WORKER_ROLES.flatMap((role) => places.map((place) => ({ role, ...place })))];
}

export function plannedFor(shape: Shape, role: Daemon["role"]): Daemon[] {
  return plannedDaemons(shape).filter((daemon) => daemon.role === role);
}

/** Names a daemon's data folder, log and process record. */
export function daemonName({ role, node }: Daemon): string {
  return isWorker(role) || node !== MASTER_PLACE.node ? `${role}-${node}` : role;
}

export function isWorker(role: Daemon["role"]): boolean {
  return WORKER_ROLES.some((worker) => worker === role);
}

export function isServer(role: Daemon["role"]): role is ServerRole {
  return SERVER_ROLES.some((server) => server === role);
}

export function isJournalled(role: Daemon["role"]): boolean {
  return JOURNALLED_ROLES.some((master) => master === role);
}

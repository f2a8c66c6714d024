export const MASTER_ROLES = ["namenode", "secondarynamenode", "jobtracker"] as const;
export const WORKER_ROLES = ["datanode", "tasktracker"] as const;

/** The roles that Tusker's own code plays. */
export type Role = (typeof MASTER_ROLES)[number] | (typeof WORKER_ROLES)[number];

export interface Daemon {
  readonly role: Role | "nats";
  readonly node: string;
  readonly rack: string;
}

export interface Shape {
  readonly nodes: number;
  readonly racks: number;
}

export const DEFAULT_SHAPE: Shape = { nodes: 3, racks: 1 };
export const MASTER_PLACE = { node: "master", rack: "/rack1" } as const;
export const NATS: Daemon = { role: "nats", ...MASTER_PLACE };

/** The daemons of a cluster on one machine. Nodes are dealt out to the racks in turn. */
export function plannedDaemons({ nodes, racks }: Shape): Daemon[] {
  const places = Array.from({ length: nodes }, (_, at) => ({
    node: `node${at + 1}`,
    rack: `/rack${(at % racks) + 1}`,
  }));
  return [
    NATS,
    ...MASTER_ROLES.map((role) => ({ role, ...MASTER_PLACE })),
    ...WORKER_ROLES.flatMap((role) => places.map((place) => ({ role, ...place }))),
  ];
}

/** Names a daemon's data folder, log and process record. */
export function daemonName({ role, node }: Daemon): string {
  return isWorker(role) ? `${role}-${node}` : role;
}

export function isWorker(role: Daemon["role"]): boolean {
  return WORKER_ROLES.some((worker) => worker === role);
}

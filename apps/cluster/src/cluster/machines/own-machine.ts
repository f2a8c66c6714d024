import { X509Certificate } from "node:crypto";
import type { ListenAddress } from "@tusker/rpc/web";
import { UsageError } from "../../errors.js";
import { type Daemon, MASTER_PLACE } from "../daemons.js";
import type { ClusterDescription, ClusterFolder } from "../folder.js";
import { type Port, portOf } from "./machine.js";
import { ownDaemons } from "./plan.js";

/** Throws unless the folder was made for one of a cluster's many machines. */
export function ownMachine(folder: ClusterFolder): NonNullable<ClusterDescription["machine"]> {
  const { machine } = folder.description();
  if (machine) return machine;
  throw new UsageError(
    `${folder.path} is not a machine's folder. \`tusker cluster init\` makes those, under machines/.`,
  );
}

/** A worker must be told its rack every time: a default could put all copies of a block in one. */
export function daemonsToRun(folder: ClusterFolder, rack: string | undefined): Daemon[] {
  const { name, isWorker } = ownMachine(folder);
  if (isWorker && !rack)
    throw new UsageError(`${name} is a worker. Say where it stands, as in --rack /rack1.`);
  return ownDaemons(folder.description(), rack ?? MASTER_PLACE.rack);
}

/** Where a daemon of this machine listens. Undefined in a cluster on one machine, which keeps to loopback. */
export function listenAddress(folder: ClusterFolder, port: Port): ListenAddress | undefined {
  const { machine } = folder.description();
  return machine && { host: machine.host, port: portOf(machine, port), tls: folder.secret("machine") };
}

export function certificateExpiry(folder: ClusterFolder): Date {
  return new Date(new X509Certificate(folder.secret("machine").certificate).validTo);
}

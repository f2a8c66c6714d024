import { formatUrl, hostOf } from "@tusker/rpc";
import { UsageError } from "../../errors.js";
import { NODE_NAME } from "../daemons.js";

export interface Machine {
  readonly name: string;
  /** The IP address or name at which the others reach it. Its certificate holds this. */
  readonly host: string;
  /** The first of its ports. */
  readonly port: number;
}

/** In the order of their ports. */
const SCHEMES = {
  nats: "tls",
  routes: "tls",
  etcd: "https",
  etcdPeers: "https",
  webhdfs: "https",
  dashboard: "https",
  datanode: "https",
  tasktracker: "https",
} as const;

export type Port = keyof typeof SCHEMES;

const PORTS = Object.keys(SCHEMES);
const FIRST_PORT = { default: 7400, min: 1024, max: 65_536 - PORTS.length };
const MACHINE = /^(?:(?<name>[^=]*)=)?(?<host>[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::(?<port>\d+))?$/i;

export function hasPort(name: string): name is Port {
  return PORTS.includes(name);
}

export function portOf(machine: Machine, port: Port): number {
  return machine.port + PORTS.indexOf(port);
}

export function urlOf(machine: Machine, port: Port): string {
  return formatUrl(SCHEMES[port], machine.host, portOf(machine, port));
}

export function sharePorts(a: Machine, b: Machine): boolean {
  return a.host === b.host && Math.abs(a.port - b.port) < PORTS.length;
}

/** Reads `[NAME=]HOST[:PORT]`. */
export function parseMachine(text: string): Machine {
  const refuse = (remedy: string): never => {
    throw new UsageError(`"${text}" does not name a machine. ${remedy}`);
  };
  const parts = MACHINE.exec(text)?.groups ?? {};
  const url = `https://${parts.host ?? ""}`;
  if (!URL.canParse(url))
    refuse("Write HOST, NAME=HOST or NAME=HOST:PORT, with an IPv6 address in brackets.");
  const host = hostOf(url);
  const { name = host } = parts;
  const port = Number(parts.port ?? FIRST_PORT.default);
  if (host === "0.0.0.0" || host === "::") refuse("Give the address at which the others reach it.");
  if (!NODE_NAME.test(name)) refuse("Put NAME= before it, of letters, digits, dots, dashes and underscores.");
  if (port < FIRST_PORT.min || port > FIRST_PORT.max)
    refuse(`Give a port from ${FIRST_PORT.min} to ${FIRST_PORT.max}.`);
  return { name, host, port };
}

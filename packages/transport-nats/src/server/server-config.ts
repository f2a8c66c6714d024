import { LOOPBACK_HOST, requireLoopback } from "@tusker/rpc";
import { addressSubject, userSubject } from "../subjects.js";

export interface NatsUser {
  readonly user: string;
  readonly password: string;
  /** If given, the user can send to these addresses and hear the replies, and do nothing else. */
  readonly addresses?: readonly string[];
}

/** How the servers of a cluster reach each other. */
export interface NatsRoutes {
  /** Where this server listens for the others, such as `nats://127.0.0.1:6222`. */
  readonly own: string;
  /** Where each server does. */
  readonly all: readonly string[];
  /** Whoever has it can read and forge every message. */
  readonly password: string;
}

export interface NatsConfig {
  readonly users: readonly NatsUser[];
  /** A free one if left out. */
  readonly port?: number;
  /** Left out, the server stands alone. */
  readonly routes?: NatsRoutes;
}

const ROUTE_USER = "route";

/** The text of a configuration file; nats-server reads JSON too. */
export function serverConfig({ users, port, routes }: NatsConfig): string {
  if (users.length === 0 || users.some(({ password }) => !password)) {
    throw new TypeError("A NATS server needs at least one user, and each user a password.");
  }
  const config = {
    host: LOOPBACK_HOST,
    port: port ?? -1,
    // Credits bound what waits for a paused reader, so the server can afford to be patient with one.
    write_deadline: "10m",
    max_pending: 512 * 1024 * 1024,
    authorization: { users: users.map(userConfig) },
    cluster: routes && clusterConfig(routes),
  };
  return JSON.stringify(config, undefined, 2);
}

function clusterConfig({ own, all, password }: NatsRoutes): object {
  if (!password) throw new TypeError("The routes between NATS servers need a password.");
  for (const url of [own, ...all]) requireLoopback(new URL(url).hostname);
  const credential = `${ROUTE_USER}:${encodeURIComponent(password)}`;
  return {
    name: "tusker",
    listen: new URL(own).host,
    // The default of 2 s is too short for a busy machine.
    authorization: { user: ROUTE_USER, password, timeout: 10 },
    routes: all.filter((url) => url !== own).map((url) => `nats://${credential}@${new URL(url).host}`),
    // Clients offer their password only to the servers that they were given.
    no_advertise: true,
  };
}

function userConfig({ user, password, addresses }: NatsUser): object {
  if (!addresses) return { user, password };
  // An empty list of what is allowed would allow everything.
  const publish =
    addresses.length > 0
      ? { allow: addresses.map((address) => `${addressSubject(address)}.>`) }
      : { deny: [">"] };
  return { user, password, permissions: { publish, subscribe: { allow: [`${userSubject(user)}.>`] } } };
}

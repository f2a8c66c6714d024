import { bindAddress, hostOf, LOOPBACK_HOST, requireLoopback, type TlsIdentity } from "@tusker/rpc";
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
  /** As clients call it. Left out, loopback, which it must be without `tls`. */
  readonly host?: string;
  /** The server's own identity, and the certificate of the authority that vouches for the other servers. */
  readonly tls?: TlsIdentity & { readonly authority: string };
  /** A free one if left out. */
  readonly port?: number;
  /** Left out, the server stands alone. */
  readonly routes?: NatsRoutes;
}

const ROUTE_USER = "route";

/** Where each part of `tls` must be, in the server's folder. */
export const TLS_FILES = {
  certificate: "certificate.pem",
  key: "key.pem",
  authority: "authority.pem",
} as const;
/** The defaults of 2 s are too short for a busy machine. */
const HANDSHAKE_S_MAX = 10;
const TLS_CONFIG = {
  cert_file: TLS_FILES.certificate,
  key_file: TLS_FILES.key,
  ca_file: TLS_FILES.authority,
  timeout: HANDSHAKE_S_MAX,
};

/** The text of a configuration file; nats-server reads JSON too. */
export function serverConfig({ users, host = LOOPBACK_HOST, port, tls, routes }: NatsConfig): string {
  if (users.length === 0 || users.some(({ password }) => !password)) {
    throw new TypeError("A NATS server needs at least one user, and each user a password.");
  }
  if (!tls) [host, ...(routes ? [routes.own, ...routes.all] : []).map(hostOf)].forEach(requireLoopback);
  const security = tls && { tls: TLS_CONFIG };
  const config = {
    ...security,
    host: bindAddress(host),
    port: port ?? -1,
    // Credits bound what waits for a paused reader, so the server can afford to be patient with one.
    write_deadline: "10m",
    max_pending: 512 * 1024 * 1024,
    authorization: { users: users.map(userConfig) },
    cluster: routes && { ...clusterConfig(routes), ...security },
  };
  return JSON.stringify(config, undefined, 2);
}

function clusterConfig({ own, all, password }: NatsRoutes): object {
  if (!password) throw new TypeError("The routes between NATS servers need a password.");
  const credential = `${ROUTE_USER}:${encodeURIComponent(password)}`;
  return {
    name: "tusker",
    host: bindAddress(hostOf(own)),
    port: Number(new URL(own).port),
    authorization: { user: ROUTE_USER, password, timeout: HANDSHAKE_S_MAX },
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

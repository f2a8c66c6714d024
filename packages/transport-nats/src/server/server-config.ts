import { LOOPBACK_HOST } from "@tusker/rpc";
import { addressSubject, userSubject } from "../subjects.js";

export interface NatsUser {
  readonly user: string;
  readonly password: string;
  /** If given, the user can send to these addresses and hear the replies, and do nothing else. */
  readonly addresses?: readonly string[];
}

/** The text of a configuration file; nats-server reads JSON too. */
export function serverConfig(users: readonly NatsUser[], port: number | undefined): string {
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
  };
  return JSON.stringify(config, undefined, 2);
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

import { checkServerIdentity, type PeerCertificate } from "node:tls";
import type { ConnectionOptions } from "@nats-io/transport-node";
import { hostOf, requireLoopback } from "@tusker/rpc";

export interface NatsTls {
  /** The certificates, in PEM, of those who may vouch for a server. Left out, the ones that Node trusts. */
  readonly authority?: string | undefined;
}

/** With `tls`, no password is sent until a server has proved to be one of `servers`. Without, they must be on loopback. */
export function securityOptions(servers: readonly string[], tls: NatsTls | undefined): ConnectionOptions {
  const hosts = servers.map(hostOf);
  if (!tls) {
    hosts.forEach(requireLoopback);
    return {};
  }
  const checks = {
    ...(tls.authority && { ca: tls.authority }),
    // The client library would check a server that is given by its IP address against the name "localhost".
    checkServerIdentity(_name: string, certificate: PeerCertificate): Error | undefined {
      const mismatches = hosts.map((host) => checkServerIdentity(host, certificate));
      return mismatches.includes(undefined) ? undefined : mismatches[0];
    },
  };
  return {
    tls: checks,
    ignoreClusterUpdates: true,
    // The library's own look-ups pass over /etc/hosts.
    resolve: false,
    // The default of a second is half of a master's lease.
    reconnectJitterTLS: 100,
  };
}

import type { SecureContextOptions } from "node:tls";
import type { TlsIdentity } from "@tusker/rpc";

/**
 * A self-signed certificate and its key, in PEM. Members and clients all show it and trust nothing
 * else, so it works as one shared secret.
 */
export type EtcdCredential = TlsIdentity;

export function requireHttps(url: string): void {
  if (new URL(url).protocol !== "https:")
    throw new TypeError(`etcd would ask for no credential at ${url}. Use https.`);
}

export function tlsOptions({ certificate, key }: EtcdCredential): SecureContextOptions {
  return { ca: certificate, cert: certificate, key };
}

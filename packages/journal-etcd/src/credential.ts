import type { SecureContextOptions } from "node:tls";

/**
 * A self-signed certificate and its key, in PEM. Members and clients all show it and trust nothing
 * else, so it works as one shared secret.
 */
export interface EtcdCredential {
  readonly certificate: string;
  readonly key: string;
}

export function tlsOptions({ certificate, key }: EtcdCredential): SecureContextOptions {
  return { ca: certificate, cert: certificate, key };
}

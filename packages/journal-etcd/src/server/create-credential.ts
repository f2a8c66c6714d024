import { LOOPBACK_HOST } from "@tusker/rpc";
import type { EtcdCredential } from "../credential.js";

/** A new secret for one etcd cluster whose members are on `hosts`. */
export async function createEtcdCredential(
  hosts: readonly string[] = [LOOPBACK_HOST],
): Promise<EtcdCredential> {
  return (await import("@tusker/rpc/certificates")).createSharedIdentity(hosts);
}

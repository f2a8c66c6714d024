import { join } from "node:path";
import { issueCertificate } from "@tusker/rpc/certificates";
import { type ClusterDescription, ClusterFolder, type SecretName } from "../folder.js";
import type { Machine } from "./machine.js";
import { describeFor, isAmong } from "./plan.js";

/** Apple's systems refuse a certificate that lasts much longer. */
const CERTIFICATE_DAYS = 730;

export interface HandedOut {
  readonly folders: readonly string[];
  readonly certificatesExpire: Date;
}

/** Writes a folder for each of `machines`, with a new certificate, and the two for clients. */
export async function handOut(
  admin: ClusterFolder,
  cluster: ClusterDescription,
  machines: readonly Machine[],
): Promise<HandedOut> {
  const authority = admin.secret("authority");
  const certificatesExpire = new Date(Date.now() + CERTIFICATE_DAYS * 86_400_000);
  const folders: string[] = [];

  async function write(path: string, secrets: readonly SecretName[], machine?: Machine): Promise<void> {
    const folder = new ClusterFolder(join(admin.path, path));
    await folder.prepare();
    await folder.trust(authority.certificate);
    for (const name of secrets) await folder.replaceSecret(name, admin.secret(name));
    if (machine)
      await folder.replaceSecret(
        "machine",
        await issueCertificate(authority, machine.host, certificatesExpire),
      );
    await folder.describe(describeFor(cluster, machine));
    folders.push(folder.path);
  }

  for (const machine of machines)
    await write(`machines/${machine.name}`, secretsOf(cluster, machine), machine);
  await write("clients/full", ["files", "full"]);
  await write("clients/files", ["files"]);
  return { folders, certificatesExpire };
}

function secretsOf({ masters, etcd, routes }: ClusterDescription, machine: Machine): SecretName[] {
  const secrets: SecretName[] = ["files", "full"];
  if (!isAmong(machine, masters)) return secrets;
  secrets.push("tokens");
  if (etcd) secrets.push("etcd");
  if (routes) secrets.push("routes");
  return secrets;
}

import { createEtcdCredential } from "@tusker/journal-etcd/server";
import { createAuthority } from "@tusker/rpc/certificates";
import type { ConfigFlags } from "../../config/flags.js";
import { loadConfig } from "../../config/load.js";
import { UsageError } from "../../errors.js";
import { createScheduling, printNotApplied } from "../../schedulers/create.js";
import { type ClusterDescription, type ClusterFolder, newCredential, randomSecret } from "../folder.js";
import { lockAgainstOtherCommands } from "../process-records.js";
import { mergeConfig, withoutOneOffSettings } from "../revise.js";
import { type NatsFlags, readExistingNats } from "./existing-nats.js";
import { type HandedOut, handOut } from "./hand-out.js";
import type { Machine } from "./machine.js";
import { machinesOf, planCluster, withConfig, withWorkers } from "./plan.js";

export interface InitFlags extends ConfigFlags, NatsFlags {
  readonly master: readonly string[];
  readonly worker?: readonly string[];
}

/** Makes a cluster's secrets and every machine's folder. It starts nothing. */
export async function initCluster(admin: ClusterFolder, flags: InitFlags): Promise<HandedOut> {
  const nats = readExistingNats(flags);
  const cluster = await configured(withWorkers(planCluster(flags.master, nats), flags.worker ?? []), flags);
  await admin.prepare();
  lockAgainstOtherCommands(admin);
  if (admin.hasCluster)
    throw new UsageError(`${admin.path} holds a cluster already. Name a new folder with --cluster.`);

  const authority = await createAuthority(`Tusker cluster ${randomSecret().slice(0, 8)}`);
  await admin.replaceSecret("authority", authority);
  await admin.trust(authority.certificate);
  for (const name of ["full", "files"] as const)
    await admin.replaceSecret(name, { ...newCredential(name), ...nats?.users[name] });
  await admin.replaceSecret("tokens", { key: randomSecret() });
  if (cluster.routes) await admin.replaceSecret("routes", { password: randomSecret() });
  if (cluster.etcd)
    await admin.replaceSecret("etcd", await createEtcdCredential(cluster.masters!.map(({ host }) => host)));
  return record(admin, cluster, machinesOf(cluster));
}

export function addWorkers(admin: ClusterFolder, texts: readonly string[]): Promise<HandedOut> {
  const cluster = withWorkers(open(admin), texts);
  return record(admin, cluster, cluster.workers!.slice(-texts.length));
}

/** Writes every folder anew. The authority and the passwords stay, so old and new folders work together. */
export async function renewCluster(admin: ClusterFolder, flags: ConfigFlags): Promise<HandedOut> {
  const cluster = await configured(open(admin), flags);
  return record(admin, cluster, machinesOf(cluster));
}

function open(admin: ClusterFolder): ClusterDescription {
  if (!admin.description().workers)
    throw new UsageError(
      `This needs the folder that \`tusker cluster init\` was given, and ${admin.path} is not it.`,
    );
  lockAgainstOtherCommands(admin);
  return admin.description();
}

async function configured(cluster: ClusterDescription, flags: ConfigFlags): Promise<ClusterDescription> {
  const config = mergeConfig(flags.config ? {} : cluster.config, await loadConfig(flags));
  printNotApplied((await createScheduling(config.scheduler)).notApplied);
  return withConfig(cluster, config);
}

/** The description comes last, so that a command that was interrupted can be run again. */
async function record(
  admin: ClusterFolder,
  cluster: ClusterDescription,
  machines: readonly Machine[],
): Promise<HandedOut> {
  const handedOut = await handOut(admin, cluster, machines);
  await admin.describe(withoutOneOffSettings(cluster));
  return handedOut;
}

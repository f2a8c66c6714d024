import { setTimeout as sleep } from "node:timers/promises";
import { systemUser } from "@tusker/filesystem";
import { ETCD } from "@tusker/journal-etcd/server";
import { connectJobTracker } from "@tusker/mapreduce-core";
import { errorMessage, unlessAborted } from "@tusker/rpc";
import { findProgram } from "@tusker/rpc/programs";
import { loadConfig } from "../config/load.js";
import { allTrackers } from "../job/pages.js";
import type { SchedulerConfig } from "../schedulers/config.js";
import { createScheduling, printNotApplied } from "../schedulers/create.js";
import { reconfigureScheduler } from "../schedulers/live.js";
import { ClusterTokens } from "../token/cluster-tokens.js";
import type { UpFlags } from "./command.js";
import { ClusterConnection } from "./connection.js";
import { type Daemon, daemonName, isServer, isWorker, plannedDaemons, plannedFor } from "./daemons.js";
import { stopDaemons } from "./down.js";
import type { ClusterDescription, ClusterFolder } from "./folder.js";
import { homeFolder } from "./hdfs-folders.js";
import { launchDaemon } from "./launch.js";
import { askLeadership, unlessIncompatible } from "./leadership.js";
import { lockAgainstOtherCommands, runningDaemons } from "./process-records.js";
import { revise, withoutOneOffSettings, withScheduler } from "./revise.js";
import { startServers, withAddresses } from "./servers.js";
import { moveJournalsToEtcd } from "./shared-journals.js";

const START_MS_MAX = 120_000;
const POLL_MS = 10;

/** Starts whichever daemons are down, and resolves once the cluster can take a job. */
export async function clusterUp(folder: ClusterFolder, flags: UpFlags): Promise<void> {
  const wishes = { ...flags, config: await loadConfig(flags), replacesConfig: flags.config !== undefined };
  await folder.prepare();
  lockAgainstOtherCommands(folder);
  const wasRunning = runningDaemons(folder).length > 0;
  const before = folder.hasCluster ? folder.description() : undefined;
  const wanted = revise(before, wishes, wasRunning);
  if (wanted.ha && !before?.ha) await prepareForHa(folder, wanted);
  const running = runningDaemons(folder);
  // A running JobTracker may refuse a new scheduler, so that goes on record only once it is taken.
  const hasJobTracker = running.some(({ role }) => role === "jobtracker");
  const cluster = hasJobTracker ? withScheduler(wanted, before?.config.scheduler) : wanted;
  const planned = plannedDaemons(cluster);
  const down = planned.filter((daemon) => !running.map(daemonName).includes(daemonName(daemon)));
  // A scheduler that cannot be made is better refused before anything has started.
  if (!hasJobTracker) printNotApplied((await createScheduling(cluster.config.scheduler)).notApplied);

  await folder.describe(await withAddresses(cluster, wasRunning));
  // Its key is made here, or two daemons would each make one.
  await ClusterTokens.open(folder);
  try {
    const serverFailure = await startServers(folder, down);
    await withDeadline(async (signal) => {
      if (cluster.ha) await moveJournalsToEtcd(folder);
      await Promise.all(
        down.filter(({ role }) => !isServer(role)).map((daemon) => launchDaemon(folder, daemon)),
      );
      await ClusterConnection.use(folder.access("full"), (connection) =>
        untilReady(connection, planned, signal),
      );
    });
    if (serverFailure) throw serverFailure;
  } catch (cause) {
    const remedy =
      "The other daemons are left running. Run `tusker cluster up` to try again, or `tusker cluster down`.";
    throw new Error(`${errorMessage(cause)}\n${remedy}`, { cause });
  } finally {
    if (cluster.config.hdfs?.discardUnknownBlocks)
      await folder.describe(withoutOneOffSettings(folder.description()));
  }
  if (hasJobTracker) await changeScheduler(folder, wanted.config.scheduler);
}

/** Every daemon must start afresh, to learn of the new servers. None is stopped for a switch that cannot work. */
async function prepareForHa(folder: ClusterFolder, { config }: ClusterDescription): Promise<void> {
  await findProgram(ETCD);
  await createScheduling(config.scheduler);
  await stopDaemons(folder);
}

/** Even an unchanged one is made afresh, since its module may have been edited. */
async function changeScheduler(folder: ClusterFolder, scheduler: SchedulerConfig | undefined): Promise<void> {
  const jobTrackers = plannedFor(folder.description(), "jobtracker");
  await ClusterConnection.use(folder.access("full"), async ({ transport }) => {
    const states = await Promise.all(jobTrackers.map((jobTracker) => askLeadership(transport, jobTracker)));
    // The active one goes first: only it has jobs for whose sake to refuse.
    const [first, ...others] = states[0] === "active" ? jobTrackers : jobTrackers.toReversed();
    printNotApplied(await reconfigureScheduler(transport, first!.node, scheduler));
    for (const { node } of others) await reconfigureScheduler(transport, node, scheduler);
  });
  await folder.describe(withScheduler(folder.description(), scheduler));
}

async function untilReady(
  connection: ClusterConnection,
  planned: readonly Daemon[],
  signal: AbortSignal,
): Promise<void> {
  const [hdfs, jobTracker] = [await connection.hdfs(), connectJobTracker(connection.transport)];
  async function haveAllJoined(): Promise<boolean> {
    const joined = new Set<string>();
    for (const { node } of await allTrackers(jobTracker)) joined.add(`tasktracker ${node}`);
    for await (const { node, state } of hdfs.dataNodes())
      if (state === "LIVE") joined.add(`datanode ${node}`);
    return planned.every(({ role, node }) => !isWorker(role) || joined.has(`${role} ${node}`));
  }
  // A master that has outlived NATS may take a moment to find it again.
  while (!(await haveAllJoined().catch(unlessIncompatible(false))))
    await sleep(POLL_MS, undefined, { signal });
  // Like every change, this waits for the end of safe mode.
  await hdfs.makeDirectory(homeFolder(systemUser()));
}

async function withDeadline(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const deadline = new AbortController();
  const late = new Error(`The cluster was not ready within ${START_MS_MAX / 1000} s. Its logs may say why.`);
  const timer = setTimeout(() => deadline.abort(late), START_MS_MAX);
  await unlessAborted(work(deadline.signal), deadline.signal).finally(() => clearTimeout(timer));
}

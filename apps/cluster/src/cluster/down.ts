import { setTimeout } from "node:timers/promises";
import type { Daemon } from "./daemons.js";
import { endJobs } from "./end-jobs.js";
import type { ClusterFolder } from "./folder.js";
import { ownMachine } from "./machines/own-machine.js";
import { isRunning, type ProcessIdentity, signalProcess } from "./process-identity.js";
import {
  lockAgainstOtherCommands,
  type RunningDaemon,
  runningDaemons,
  runningSupervisor,
} from "./process-records.js";

/** Each stage still has what it needs to finish its work. */
const STAGES: readonly (readonly Daemon["role"][])[] = [
  ["tasktracker", "jobtracker", "secondarynamenode", "webhdfs", "dashboard"],
  ["datanode", "namenode"],
  ["nats"],
];
const GRACE_MS = 10_000;
const POLL_MS = 10;

/** Resolves once no daemon is left. Their data stays. */
export async function clusterDown(folder: ClusterFolder): Promise<void> {
  const description = folder.description();
  if (description.masters) return stopMachine(folder);
  lockAgainstOtherCommands(folder);
  const daemons = wakeDaemons(folder);
  // A cluster that is too broken for this must still come down.
  if (daemons.some(({ role }) => role === "nats")) await endJobs(folder).catch(() => {});
  await stopDaemons(folder);
  // Whoever takes the port next must not be offered this cluster's passwords.
  await folder.describe({ ...description, servers: [] });
}

/** The rest of the cluster goes on, and so do its jobs. */
async function stopMachine(folder: ClusterFolder): Promise<void> {
  ownMachine(folder);
  await folder.prepare();
  const supervisor = runningSupervisor(folder);
  if (supervisor) await stop(supervisor);
  await stopDaemons(folder);
}

/** Leaves running jobs in the journal, to go on at the next start. */
export async function stopDaemons(folder: ClusterFolder): Promise<void> {
  const daemons = wakeDaemons(folder);
  for (const roles of STAGES) await Promise.all(daemons.filter(({ role }) => roles.includes(role)).map(stop));
  // One by one: a leader waits for seconds to hand over to a member that is leaving too.
  for (const member of daemons.filter(({ role }) => role === "etcd")) await stop(member);
}

/** A paused daemon can neither stop nor help another to. */
function wakeDaemons(folder: ClusterFolder): RunningDaemon[] {
  const daemons = runningDaemons(folder);
  for (const daemon of daemons) signalProcess(daemon, "SIGCONT");
  return daemons;
}

/** Not by SIGTERM, on which it would drain. */
async function stop(daemon: ProcessIdentity & Pick<RunningDaemon, "relay">): Promise<void> {
  signalProcess(daemon, "SIGINT");
  await untilEnded(daemon);
  if (daemon.relay) await untilEnded(daemon.relay);
}

/** Kills a process that takes much longer than `allowedMs` to end. */
export async function untilEnded(daemon: ProcessIdentity, allowedMs = 0): Promise<void> {
  const deadline = performance.now() + allowedMs + GRACE_MS;
  while (isRunning(daemon)) {
    if (performance.now() > deadline) signalProcess(daemon, "SIGKILL");
    await setTimeout(POLL_MS);
  }
}

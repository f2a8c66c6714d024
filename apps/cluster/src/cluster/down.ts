import { setTimeout } from "node:timers/promises";
import type { Daemon } from "./daemons.js";
import { endJobs } from "./end-jobs.js";
import type { ClusterFolder } from "./folder.js";
import { isRunning, signalProcess } from "./process-identity.js";
import { lockAgainstOtherCommands, type RunningDaemon, runningDaemons } from "./process-records.js";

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
  lockAgainstOtherCommands(folder);
  const daemons = wakeDaemons(folder);
  // A cluster that is too broken for this must still come down.
  if (daemons.some(({ role }) => role === "nats")) await endJobs(folder).catch(() => {});
  await stopDaemons(folder);
  // Whoever takes the port next must not be offered this cluster's passwords.
  await folder.describe({ ...description, servers: [] });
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

async function stop(daemon: RunningDaemon): Promise<void> {
  signalProcess(daemon, "SIGTERM");
  const deadline = performance.now() + GRACE_MS;
  for (const each of daemon.relay ? [daemon, daemon.relay] : [daemon]) {
    while (isRunning(each)) {
      if (performance.now() > deadline) signalProcess(each, "SIGKILL");
      await setTimeout(POLL_MS);
    }
  }
}

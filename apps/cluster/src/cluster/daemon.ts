import { once } from "node:events";
import { hostname } from "node:os";
import { systemClock, Waiters } from "@tusker/rpc";
import { UsageError } from "../errors.js";
import { daemonLog, sendConsoleTo } from "../logs/daemon-log.js";
import { DEFAULT_ROTATION, rotatingFile } from "../logs/rotating-file.js";
import type { DaemonFlags } from "./command.js";
import { ClusterConnection } from "./connection.js";
import { type Daemon, daemonName, isWorker, plannedFor, type Role, type Shape } from "./daemons.js";
import { drainTimeoutMs, stopSignals } from "./drain.js";
import type { ClusterFolder } from "./folder.js";
import { tellLeadership } from "./leadership.js";
import { ownMachine } from "./machines/own-machine.js";
import { recordDaemon } from "./process-records.js";
import { ROLES } from "./roles.js";

const EXIT_MS_MAX = 1000;

/** Serves until a signal ends it. */
export async function runDaemon(role: Role, folder: ClusterFolder, flags: DaemonFlags): Promise<void> {
  const cluster = folder.description();
  const daemon = placeDaemon(
    cluster,
    role,
    cluster.masters ? { ...flags, node: ownMachine(folder).name } : flags,
  );
  const access = folder.access(role === "webhdfs" ? "files" : "full");
  recordDaemon(folder, daemon, process.pid);

  const rotation = { ...DEFAULT_ROTATION, ...cluster.config.logs };
  const log = daemonLog(
    daemonName(daemon),
    flags.logFile ? rotatingFile(flags.logFile, rotation) : undefined,
  );
  sendConsoleTo(log);
  const connection = await ClusterConnection.open(access, { log, waitForServer: true });
  try {
    const refused = connection.transport.refused.then(rejectWith);
    const service = await Promise.race([ROLES[role]({ daemon, folder, cluster, connection, log }), refused]);
    // Until now there was nothing to tidy up, and a signal could simply end the process.
    const { asked, hurried } = stopSignals();
    const stopRequested = once(asked, "abort");
    if (access.full && !isWorker(role))
      await tellLeadership(connection.transport, daemon, () => service.isActive ?? true);
    log.info({}, "Started.");
    tellLauncher();

    try {
      await Promise.race([stopRequested, refused, service.failed?.then(rejectWith) ?? stopRequested]);
      if (service.drain && !hurried.aborted) {
        log.info({}, "Draining.");
        const patience = new Waiters(systemClock);
        void service.drain().then(() => patience.wake());
        await patience.wait(drainTimeoutMs(cluster), hurried);
      }
    } finally {
      await service.close();
    }
    log.info({}, "Stopped.");
  } catch (error) {
    log.error({ err: error }, "Failed.");
    // A service that was refused as it started is still trying.
    setTimeout(() => process.exit(1), EXIT_MS_MAX).unref();
    throw error;
  } finally {
    await connection.close();
  }
}

/** Workers may be added freely. A master beyond the plan would be a second one, with a journal of its own. */
function placeDaemon(shape: Shape, role: Role, { node, rack }: DaemonFlags): Daemon {
  if (isWorker(role)) return { role, node: node ?? hostname(), rack };
  const planned = plannedFor(shape, role).find((master) => master.node === (node ?? master.node));
  if (planned) return planned;
  throw new UsageError(
    `This cluster has no ${role}${node ? ` on ${node}` : ""}. \`tusker cluster status\` lists its masters.`,
  );
}

function rejectWith(cause: unknown): Promise<never> {
  return Promise.reject(cause);
}

/** `cluster up` waits for this. If it has given up meanwhile, that is no reason to stop. */
function tellLauncher(): void {
  process.send?.("serving", () => {});
}

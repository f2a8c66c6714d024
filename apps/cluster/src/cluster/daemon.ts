import { once } from "node:events";
import { hostname } from "node:os";
import { pino } from "pino";
import { interruption } from "../run/interruption.js";
import type { DaemonFlags } from "./command.js";
import { ClusterConnection } from "./connection.js";
import { type Daemon, daemonName, isWorker, MASTER_PLACE, type Role } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { recordDaemon } from "./process-records.js";
import { ROLES } from "./roles.js";

/** Serves until a signal ends it. Logs to stdout, a JSON object to a line. */
export async function runDaemon(
  role: Role,
  folder: ClusterFolder,
  { node = hostname(), rack }: DaemonFlags,
): Promise<void> {
  const daemon: Daemon = isWorker(role) ? { role, node, rack } : { role, ...MASTER_PLACE };
  const cluster = folder.description();
  const access = folder.access("full");
  recordDaemon(folder, daemon, process.pid);

  const log = pino({ name: daemonName(daemon), timestamp: pino.stdTimeFunctions.isoTime });
  const connection = await ClusterConnection.open(access, { log, waitForServer: true });
  try {
    const service = await ROLES[role]({ daemon, folder, cluster, connection, log });
    // Until now there was nothing to tidy up, and a signal could simply end the process.
    const stopRequested = once(interruption(), "abort");
    log.info({}, "Started.");
    tellLauncher();

    const failure = service.failed?.then((cause) => Promise.reject(cause));
    await Promise.race(failure ? [stopRequested, failure] : [stopRequested]);
    await service.close();
    log.info({}, "Stopped.");
  } finally {
    await connection.close();
  }
}

/** `cluster up` waits for this. If it has given up meanwhile, that is no reason to stop. */
function tellLauncher(): void {
  process.send?.("serving", () => {});
}

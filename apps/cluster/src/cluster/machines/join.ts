import { once } from "node:events";
import { errorMessage, every, type Log, systemClock, Waiters } from "@tusker/rpc";
import { daemonLog } from "../../logs/daemon-log.js";
import { type Daemon, daemonName, isServer } from "../daemons.js";
import { stopDaemons, untilEnded } from "../down.js";
import { drainTimeoutMs, stopSignals } from "../drain.js";
import type { ClusterFolder } from "../folder.js";
import { lastWords, launchDaemon } from "../launch.js";
import { signalProcess } from "../process-identity.js";
import { type RunningDaemon, recordSupervisor, runningDaemons } from "../process-records.js";
import { startServer } from "../servers.js";
import { certificateExpiry, daemonsToRun } from "./own-machine.js";

const POLL_MS = 250;
/** The pause before a restart doubles up to this, and starts over after a life as long. */
const RESTART_PAUSE_MS_MAX = 15_000;
const DAY_MS = 86_400_000;
const EXPIRY_WARNING_MS = 60 * DAY_MS;
const RENEWAL = "Run `tusker cluster renew`, copy this machine's folder here, and join again.";

/** Runs one machine's daemons, and restarts those that die, until a signal comes. */
export async function joinCluster(folder: ClusterFolder, rack: string | undefined): Promise<void> {
  const daemons = daemonsToRun(folder, rack);
  const expires = certificateExpiry(folder);
  if (expires.getTime() < Date.now())
    throw new Error(`This machine's certificate expired on ${expires.toISOString()}. ${RENEWAL}`);
  await folder.prepare();
  recordSupervisor(folder);
  const { asked, hurried } = stopSignals();
  const log = daemonLog("join");

  function warnOfExpiry(): void {
    if (expires.getTime() - Date.now() < EXPIRY_WARNING_MS)
      log.warn({ expires }, `This machine's certificate is running out. ${RENEWAL}`);
  }
  warnOfExpiry();
  const stopWarning = every(systemClock, DAY_MS, warnOfExpiry);
  await Promise.all(daemons.map((daemon) => keepRunning(folder, daemon, log, asked))).finally(stopWarning);

  const tracker = runningDaemons(folder).find(({ role }) => role === "tasktracker");
  if (tracker && !hurried.aborted) {
    log.info({ timeoutMs: drainTimeoutMs(folder.description()) }, "Draining.");
    signalProcess(tracker, "SIGTERM");
    await Promise.race([untilEnded(tracker, drainTimeoutMs(folder.description())), once(hurried, "abort")]);
  }
  await stopDaemons(folder);
  log.info({}, "Stopped.");
}

/** Takes over a daemon that outlived an earlier `join`. */
async function keepRunning(
  folder: ClusterFolder,
  daemon: Daemon,
  log: Log,
  stop: AbortSignal,
): Promise<void> {
  const name = daemonName(daemon);
  const pause = (ms: number): Promise<void> => new Waiters(systemClock).wait(ms, stop);
  const running = (): RunningDaemon | undefined =>
    runningDaemons(folder).find((each) => daemonName(each) === name);

  for (let pauseMs = POLL_MS; !stop.aborted; pauseMs = Math.min(2 * pauseMs, RESTART_PAUSE_MS_MAX)) {
    const startMs = systemClock.now();
    const failure = running() ? undefined : await start(folder, daemon).catch(errorMessage);
    if (!failure) log.info({ daemon: name, daemonPid: running()?.pid }, "A daemon is running.");
    while (running() && !stop.aborted) await pause(POLL_MS);
    if (stop.aborted) return;

    if (systemClock.now() - startMs > RESTART_PAUSE_MS_MAX) pauseMs = POLL_MS;
    const reason = failure ?? (isServer(daemon.role) ? undefined : lastWords(folder, daemon).join("\n"));
    log.warn(
      { daemon: name, reason, log: folder.logFile(daemon), pauseMs },
      "A daemon is down, and will be restarted.",
    );
    await pause(pauseMs);
  }
}

/** Resolves once there is a process. Tusker's own daemons may then wait for other machines for any length of time. */
async function start(folder: ClusterFolder, daemon: Daemon): Promise<undefined> {
  if (isServer(daemon.role)) await startServer(folder, daemon.role, daemon);
  else launchDaemon(folder, daemon).catch(() => {});
}

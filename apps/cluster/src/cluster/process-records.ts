import { existsSync, readdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "@tusker/rpc";
import { type Daemon, daemonName } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { identify, isRunning, type ProcessIdentity } from "./process-identity.js";

/*
 * A record is a symbolic link whose target is JSON. A link is made whole or not at all, and never
 * over another, so a record is also a lock: one that lapses when its process ends, however it ends.
 */

export interface RunningDaemon extends Daemon, ProcessIdentity {
  /** Writes its log, and ends just after it. */
  readonly relay?: ProcessIdentity;
}

const COMMAND = "command";
const SUPERVISOR = "join";

export function runningDaemons({ processesFolder }: ClusterFolder): RunningDaemon[] {
  // A copy of a client's folder may have left it out.
  if (!existsSync(processesFolder)) return [];
  return readdirSync(processesFolder)
    .filter((name) => name !== COMMAND && name !== SUPERVISOR)
    .flatMap((name) => holder<RunningDaemon>(join(processesFolder, name)) ?? []);
}

/** Throws if that daemon is running already: two would ruin their common folder. */
export function recordDaemon(folder: ClusterFolder, daemon: Daemon, pid: number, relayPid?: number): void {
  const identity = identify(pid);
  const relay = relayPid && identify(relayPid);
  if (identity)
    claim(
      folder,
      daemonName(daemon),
      { ...daemon, ...identity, ...(relay && { relay }) },
      `The ${daemonName(daemon)}`,
    );
}

/** Keeps `cluster up` and `cluster down` from running at the same time, until this process ends. */
export function lockAgainstOtherCommands(folder: ClusterFolder): void {
  claim(folder, COMMAND, identify(process.pid)!, "Another `tusker cluster` command");
}

/** Throws if another process looks after this machine's daemons. */
export function recordSupervisor(folder: ClusterFolder): void {
  claim(folder, SUPERVISOR, identify(process.pid)!, "The `tusker cluster join`");
}

export function runningSupervisor({ processesFolder }: ClusterFolder): ProcessIdentity | undefined {
  return holder(join(processesFolder, SUPERVISOR));
}

function claim(folder: ClusterFolder, name: string, record: ProcessIdentity, title: string): void {
  const link = join(folder.processesFolder, name);
  for (;;) {
    try {
      symlinkSync(JSON.stringify(record), link);
      return;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    const rival = holder(link);
    if (rival?.pid === record.pid) return;
    if (rival) throw new Error(`${title} of ${folder.path} is running already, as process ${rival.pid}.`);
    rmSync(link, { force: true });
  }
}

function holder<Held extends ProcessIdentity>(link: string): Held | undefined {
  let record: Held;
  try {
    record = JSON.parse(readlinkSync(link));
  } catch {
    // Gone meanwhile, or not a record at all.
    return undefined;
  }
  return isRunning(record) ? record : undefined;
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A pid alone may have passed to another process. With the time it started, it names one for good. */
export interface ProcessIdentity {
  readonly pid: number;
  readonly started: string;
}

/** Undefined if there is no such process, or it has ended and only waits to be reaped. */
export function identify(pid: number): ProcessIdentity | undefined {
  const [state, started] = process.platform === "linux" ? readProc(pid) : askPs(pid);
  return state && started && !state.startsWith("Z") ? { pid, started } : undefined;
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  return identify(pid)?.started === started;
}

/** Does nothing to a process that has ended, or to one that has inherited its pid. */
export function signalProcess(identity: ProcessIdentity, signal: NodeJS.Signals): void {
  try {
    if (isRunning(identity)) process.kill(identity.pid, signal);
  } catch (error) {
    if (isRunning(identity)) throw error;
  }
}

function readProc(pid: number): string[] {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return [];
  }
  // Fields 3 and 22 of proc(5). Field 2 is a name in parentheses, which may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  // The first thread of a dying process is a zombie while the others still hold its files and ports.
  const state = fields[17] === "1" ? fields[0]! : "R";
  return [state, `${boot}+${fields[19]}`];
}

function askPs(pid: number): string[] {
  const env = { ...process.env, TZ: "UTC", LC_ALL: "C" };
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-o", "lstart=", "-p", `${pid}`], {
    encoding: "utf8",
    env,
  });
  if (error) throw error;
  const [state = "", ...started] = stdout.trim().split(/\s+/);
  return [state, started.join(" ")];
}

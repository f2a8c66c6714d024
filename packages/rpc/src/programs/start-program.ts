import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram, type Program } from "./find-program.js";
import { openFile, startRelay } from "./server-log.js";

export interface ServerOptions {
  /** Where the server keeps its files, secrets included. One server to a folder. */
  readonly folder: string;
  /** Defaults to `server.log` in the folder. */
  readonly logFile?: string;
  /** A command that is given the server's output to read, and writes `logFile` in its stead. */
  readonly logRelay?: readonly [string, ...string[]];
  /** Whether the server outlives this process. */
  readonly detached?: boolean;
  /** Told of the process as soon as there is one, before it serves. */
  readonly spawned?: (pid: number, relayPid?: number) => void;
}

export interface Launch {
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Asked again and again, until the server is ready and this gives its address. */
  servingAt(pid: number): Promise<string | undefined>;
  /** Picks the cause of a failure out of the log's last line. */
  readonly causeIn?: (line: string) => string;
}

export interface RunningServer {
  readonly url: string;
  readonly pid: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const START_MS_MAX = 30_000;
const POLL_MS = 10;

/** Finds and starts a server in its folder, and resolves once it is ready. */
export async function startProgram(
  program: Program,
  { folder, logFile = join(folder, "server.log"), logRelay, detached = false, spawned }: ServerOptions,
  { args, env = process.env, servingAt, causeIn = (line) => line }: Launch,
): Promise<RunningServer> {
  const path = await findProgram(program);
  const log = await (logRelay ? startRelay(logRelay, folder, detached) : openFile(logFile));
  const child = spawn(path, args, { detached, env, cwd: folder, stdio: ["ignore", log.sink, log.sink] });
  const exited = new Promise((resolve) => child.once("exit", resolve));
  const spawning = once(child, "spawn");
  if (child.pid) spawned?.(child.pid, log.relayPid);
  await spawning.finally(() => log.close());

  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    child.ref();
    child.kill(signal);
    await exited;
  }

  const deadline = performance.now() + START_MS_MAX;
  while (child.exitCode === null && child.signalCode === null && performance.now() < deadline) {
    const url = await servingAt(child.pid!);
    if (url) {
      if (detached) child.unref();
      return { url, pid: child.pid!, stop };
    }
    await setTimeout(POLL_MS);
  }
  await stop("SIGKILL");
  await log.flush();
  const lastLine = (await readFile(logFile, "utf8")).trim().split("\n").at(-1)!;
  throw new Error(`${program.name} did not start: ${causeIn(lastLine)}. Its log is ${logFile}.`);
}

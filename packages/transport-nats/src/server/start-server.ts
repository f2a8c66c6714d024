import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, open, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findNatsServer } from "./find-server.js";
import { type NatsUser, serverConfig } from "./server-config.js";

export interface NatsServerOptions {
  /** Where the server's configuration, passwords included, is kept. One server to a folder. */
  readonly folder: string;
  readonly users: readonly NatsUser[];
  /** A free one if left out. */
  readonly port?: number;
  /** Defaults to `nats.log` in the folder. */
  readonly logFile?: string;
  /** Whether the server outlives this process. */
  readonly detached?: boolean;
}

export interface NatsServer {
  readonly url: string;
  readonly pid: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const START_MS_MAX = 30_000;

/** Starts nats-server on loopback, and resolves once it takes connections. */
export async function startNatsServer(options: NatsServerOptions): Promise<NatsServer> {
  const { users, port, detached = false } = options;
  const folder = resolve(options.folder);
  const { logFile = join(folder, "nats.log") } = options;
  const config = serverConfig(users, port);
  const program = await findNatsServer();

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const configFile = join(folder, "nats.conf");
  // A killed server leaves its ports file behind, and an old configuration would keep its old mode.
  const leftovers = (await readdir(folder)).filter((name) => /^nats\.conf$|_\d+\.ports$/.test(name));
  await Promise.all(leftovers.map((name) => rm(join(folder, name))));
  await writeFile(configFile, config, { mode: 0o600, flag: "wx" });

  const log = await open(logFile, "a", 0o600);
  const child = spawn(program, ["--config", configFile, "--ports_file_dir", folder], {
    detached,
    cwd: folder,
    stdio: ["ignore", log.fd, log.fd],
  });
  const exited = new Promise((resolve) => child.once("exit", resolve));
  await once(child, "spawn").finally(() => log.close());

  const url = await announcedUrl(child, folder);
  if (!url) {
    child.kill("SIGKILL");
    const lastLine = (await readFile(logFile, "utf8")).trim().split("\n").at(-1);
    throw new Error(`nats-server did not start: ${lastLine}. Its log is ${logFile}.`);
  }
  if (detached) child.unref();
  return {
    url,
    pid: child.pid!,
    async stop(signal = "SIGTERM") {
      child.ref();
      child.kill(signal);
      await exited;
    },
  };
}

async function announcedUrl(child: ChildProcess, folder: string): Promise<string | undefined> {
  const deadline = performance.now() + START_MS_MAX;
  while (child.exitCode === null && child.signalCode === null && performance.now() < deadline) {
    const name = (await readdir(folder)).find((name) => name.endsWith(`_${child.pid}.ports`));
    const url = name && /"(nats:[^"]+)"/.exec(await readFile(join(folder, name), "utf8"))?.[1];
    if (url) return url;
    await setTimeout(5);
  }
  return undefined;
}

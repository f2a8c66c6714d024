import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { replaceFileDurably } from "@tusker/rpc";
import { type Program, type RunningServer, type ServerOptions, startProgram } from "@tusker/rpc/programs";
import { type NatsConfig, serverConfig, TLS_FILES } from "./server-config.js";

export type NatsServerOptions = ServerOptions & NatsConfig;
export type NatsServer = RunningServer;

export const NATS_SERVER: Program = {
  name: "nats-server",
  variable: "NATS_SERVER",
  homePage: "https://nats.io/download",
  debian: { package: "nats-server", folder: "usr/sbin" },
};

/** Starts nats-server, and resolves once it takes connections. */
export async function startNatsServer(options: NatsServerOptions): Promise<NatsServer> {
  const folder = resolve(options.folder);
  const config = serverConfig(options);

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const configFile = join(folder, "nats.conf");
  // A killed server leaves its ports file behind, and an old configuration would keep its old mode.
  const leftovers = (await readdir(folder)).filter((name) => /^nats\.conf$|_\d+\.ports$/.test(name));
  await Promise.all(leftovers.map((name) => rm(join(folder, name))));
  await writeFile(configFile, config, { mode: 0o600, flag: "wx" });
  if (options.tls) {
    for (const part of ["certificate", "key", "authority"] as const)
      await replaceFileDurably(join(folder, TLS_FILES[part]), options.tls[part], 0o600);
  }

  return startProgram(NATS_SERVER, options, {
    args: ["--config", configFile, "--ports_file_dir", folder],
    causeIn: (line) => /"msg":"(.+)"}$/.exec(line)?.[1] ?? line,
    servingAt: (pid) => announcedUrl(folder, pid),
  });
}

async function announcedUrl(folder: string, pid: number): Promise<string | undefined> {
  const name = (await readdir(folder)).find((name) => name.endsWith(`_${pid}.ports`));
  return name && /"nats":\["([^"]+)"/.exec(await readFile(join(folder, name), "utf8"))?.[1];
}

import { spawn } from "node:child_process";
import { closeSync, fstatSync, openSync } from "node:fs";
import { open } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { COMMAND_ENTRY } from "../entries.js";
import { type Daemon, daemonName } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { recordDaemon } from "./process-records.js";

/** Starts `tusker daemon` to outlive this process, and resolves once it says that it is serving. */
export async function launchDaemon(folder: ClusterFolder, daemon: Daemon): Promise<void> {
  const { role, node, rack } = daemon;
  const place = ["--node", node, "--rack", rack];
  const logFile = folder.logFile(daemon);
  const log = openSync(logFile, "a", 0o600);
  const logStart = fstatSync(log).size;
  const child = spawn(process.execPath, [COMMAND_ENTRY, "daemon", role, "--cluster", folder.path, ...place], {
    cwd: folder.path,
    detached: true,
    stdio: ["ignore", log, log, "ipc"],
  });
  closeSync(log);
  // The daemon records itself too, but `down` must find it from this moment on.
  if (child.pid) recordDaemon(folder, daemon, child.pid);
  // Whoever launches keeps itself alive, and may give up on a daemon that waits for another.
  child.unref();
  child.channel?.unref();

  const isServing = await new Promise<boolean>((resolve, reject) => {
    child.once("message", () => resolve(true));
    child.once("exit", () => resolve(false));
    child.once("error", reject);
  });
  if (isServing) return;
  const printed = await text((await open(logFile)).createReadStream({ start: logStart }));
  const lastWords = printed.split("\n").filter((line) => line && !line.startsWith("{"));
  throw new Error(
    [`The ${daemonName(daemon)} did not start. Its log is ${logFile}.`, ...lastWords].join("\n  "),
  );
}

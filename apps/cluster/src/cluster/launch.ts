import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync, renameSync, statSync } from "node:fs";
import { COMMAND_ENTRY } from "../entries.js";
import { type Daemon, daemonName } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";
import { recordDaemon } from "./process-records.js";

/** Starts `tusker daemon` to outlive this process, and resolves once it says that it is serving. */
export async function launchDaemon(folder: ClusterFolder, daemon: Daemon): Promise<void> {
  const { role, node, rack } = daemon;
  const logFile = folder.logFile(daemon);
  const flags = ["--cluster", folder.path, "--node", node, "--rack", rack, "--log-file", logFile];
  // Only a daemon's last words go here, so this run's and the last crash's are enough.
  const stderrFile = stderrFileOf(folder, daemon);
  if (statSync(stderrFile, { throwIfNoEntry: false })?.size) renameSync(stderrFile, `${stderrFile}.1`);
  const stderr = openSync(stderrFile, "a", 0o600);
  const child = spawn(process.execPath, [COMMAND_ENTRY, "daemon", role, ...flags], {
    cwd: folder.path,
    detached: true,
    stdio: ["ignore", "ignore", stderr, "ipc"],
  });
  closeSync(stderr);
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
  throw new Error(
    [`The ${daemonName(daemon)} did not start. Its log is ${logFile}.`, ...lastWords(folder, daemon)].join(
      "\n  ",
    ),
  );
}

/** What a daemon that was launched here printed as it failed. */
export function lastWords(folder: ClusterFolder, daemon: Daemon): string[] {
  return readFileSync(stderrFileOf(folder, daemon), { encoding: "utf8", flag: "a+" })
    .split("\n")
    .filter(Boolean);
}

function stderrFileOf(folder: ClusterFolder, daemon: Daemon): string {
  return folder.logFile(daemon).replace(/log$/, "stderr");
}

import { spawnSync } from "node:child_process";
import { readPackage, root } from "./workspace.mjs";

/** @typedef {(args: string[], stdio: "inherit" | "pipe") => import("node:child_process").SpawnSyncReturns<string>} Runner */

/**
 * Runs the pinned pnpm with nothing but Node and npm.
 * @type {Runner}
 */
export function pnpm(args, stdio) {
  const pinned = String(readPackage(root).manifest.packageManager);
  return spawnSync("npx", ["-y", "--prefer-offline", pinned, ...args], {
    cwd: root,
    stdio,
    encoding: "utf8",
    env: {
      ...process.env,
      // `npm install --global` and `npm pack --dry-run` would pass these on to npx.
      npm_config_global: "false",
      npm_config_dry_run: "false",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
}

/**
 * Installs too: `pnpm exec` does that first.
 * @type {Runner}
 */
export function build(flags, stdio) {
  return pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...flags], stdio);
}

/**
 * Builds the command and its libraries. Prints only if that fails, and then exits.
 * @type {() => void}
 */
export function buildAppQuietly() {
  const { status, stdout, stderr, error } = build(["--filter=./apps/cluster"], "pipe");
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}

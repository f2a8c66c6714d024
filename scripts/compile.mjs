// Installs and builds the workspace with nothing but Node and npm: `pnpm exec` installs first.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const build = ["turbo", "run", "build", "--output-logs=errors-only", ...process.argv.slice(2)];

const { status } = spawnSync("npx", ["-y", "--prefer-offline", packageManager, "exec", ...build], {
  cwd: root,
  stdio: "inherit",
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
});
process.exitCode = status ?? 1;

// `npm start -- ARGS` is `tusker ARGS` from a checkout, which it installs and builds when needed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildAppQuietly } from "./pnpm.mjs";
import { app, root, withLibraries } from "./workspace.mjs";

const stampFile = join(root, "node_modules/.tusker-built");
const notPartOfBuild = new Set(["node_modules", ".turbo", "test"]);

/** @type {(folder: string) => string[]} */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !notPartOfBuild.has(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/**
 * Changes when a source or a built file does. Asking turbo instead would add a second to every start.
 * @type {() => string}
 */
function fingerprint() {
  const shared = ["pnpm-lock.yaml", "tsconfig.base.json", "buf.gen.yaml"].map((name) => join(root, name));
  const hash = createHash("sha256");
  const folders = [join(root, "apps/dashboard"), ...withLibraries(app).map(({ folder }) => folder)];
  for (const file of [...shared, ...folders.flatMap(filesIn)]) {
    hash.update(`${file} ${statSync(file).mtimeMs}\n`);
  }
  return hash.digest("hex");
}

if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== fingerprint()) {
  if (process.stderr.isTTY) console.error("Building Tusker…");
  buildAppQuietly();
  writeFileSync(stampFile, fingerprint());
}

const command = join(app.folder, "bin/tusker.js");
const sample = ["run", join(root, "examples/wordcount.ts"), join(root, "examples/sample.txt")];
const args = process.argv.slice(2);
process.argv = [process.execPath, command, ...(args.length > 0 ? args : sample)];
// npm runs scripts from the root, but paths are typed from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(command).href);

// Fills `release/`, which is what `npm pack` and an install from git deliver: the bundled command and,
// in a node_modules of its own, the declarations of the libraries that its types refer to.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildAppQuietly } from "./pnpm.mjs";
import { app, librariesImportedBy, root, withLibraries } from "./workspace.mjs";

const release = join(root, "release");
const keptFields = ["name", "version", "description", "type", "exports"];

/** @type {(source: import("./workspace.mjs").Package, target: string, filter: (path: string) => boolean) => void} */
function copy({ folder, manifest }, target, filter) {
  for (const name of manifest.files ?? []) {
    cpSync(join(folder, name), join(target, name), { recursive: true, filter });
  }
  const kept = Object.fromEntries(Object.entries(manifest).filter(([field]) => keptFields.includes(field)));
  writeFileSync(join(target, "package.json"), `${JSON.stringify(kept, undefined, 2)}\n`);
}

// pnpm runs this script too, in the middle of the install that the build begins with.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  buildAppQuietly();
  rmSync(release, { recursive: true, force: true });
  copy(app, release, () => true);
  for (const library of withLibraries(...librariesImportedBy(app))) {
    copy(library, join(release, "node_modules", library.manifest.name), (path) => !path.endsWith(".js"));
  }
}

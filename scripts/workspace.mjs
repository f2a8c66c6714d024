// The workspace's packages, read with nothing but Node: these scripts run before anything is installed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} [packageManager]
 * @property {string[]} [files]
 * @property {Record<string, string>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @typedef {{ folder: string, manifest: Manifest }} Package
 */

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(folder: string) => Package} */
export function readPackage(folder) {
  return { folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) };
}

export const app = readPackage(join(root, "apps/cluster"));

export const libraries = readdirSync(join(root, "packages"))
  .map((name) => join(root, "packages", name))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .map(readPackage);

/** @type {(owner: Package) => Package[]} */
export function librariesImportedBy({ manifest: { dependencies = {} } }) {
  return libraries.filter(({ manifest }) => manifest.name in dependencies);
}

/**
 * The packages, and every library that they need.
 * @type {(...packages: Package[]) => Package[]}
 */
export function withLibraries(...packages) {
  const found = new Set(packages);
  for (const each of found) for (const library of librariesImportedBy(each)) found.add(library);
  return [...found];
}

/**
 * The root is the installable package, and these of its fields follow from the command's. Of all
 * that the command uses, it needs from npm only what the bundle leaves out or its types name.
 * @type {() => Pick<Manifest, "exports" | "dependencies">}
 */
export function derivedManifest() {
  const { exports = {}, dependencies = {} } = app.manifest;
  const namedByTypes = "@bufbuild/protobuf";
  const { manifest: core } = readPackage(join(root, "packages/mapreduce-core"));
  const needed = Object.entries({ [namedByTypes]: core.dependencies?.[namedByTypes] ?? "", ...dependencies });
  return {
    exports: Object.fromEntries(
      Object.entries(exports).map(([name, file]) => [name, file.replace("./", "./release/")]),
    ),
    dependencies: Object.fromEntries(needed.filter(([, range]) => !range.startsWith("workspace:")).sort()),
  };
}

import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { libraries, readPackage, root, withLibraries } from "../../scripts/workspace.mjs";
import { readmeExample, run, scratchFolders } from "../support.js";
import { npmInstall, typeCheck } from "./project.js";

const newFolder = scratchFolders();
const tarballs = newFolder();
const tarballOf = ({ manifest }: (typeof libraries)[number]) =>
  join(tarballs, `${manifest.name.split("/")[1]}.tgz`);

beforeAll(async () => {
  const pnpm = readPackage(root).manifest.packageManager!;
  for (const library of libraries) {
    await run(library.folder, "npx", "-y", "--prefer-offline", pnpm, "pack", "--out", tarballOf(library));
  }
});

test.each(libraries)("$manifest.name works when installed alone", async (library) => {
  const { name, exports = {} } = library.manifest;
  const imports = Object.keys(exports)
    .map((entry, index) => `export * as entry${index} from "${join(name, entry)}";\n`)
    .join("");
  const example = readmeExample(library.folder);
  const project = newFolder({ "imports.js": imports, "example.js": example });

  await npmInstall(project, ...withLibraries(library).map(tarballOf));
  await run(project, process.execPath, "imports.js");
  await typeCheck(project, imports);

  // An example may bring a partner, such as a scheduler for the JobTracker.
  const partners = libraries.filter(({ manifest }) => example.includes(`"${manifest.name}`));
  expect(partners).toContain(library);
  if (partners.length > 1) await npmInstall(project, ...withLibraries(...partners).map(tarballOf));
  await run(project, process.execPath, "example.js");
});

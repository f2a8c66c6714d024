import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { libraries } from "../scripts/workspace.mjs";
import { readmeExample, run, scratchFolders } from "./support.js";

const newFolder = scratchFolders();

test.each(libraries)("the example in the README of $manifest.name runs and exits", async ({ folder }) => {
  const project = newFolder({ "example.mjs": readmeExample(folder) });
  mkdirSync(join(project, "node_modules/@tusker"), { recursive: true });
  for (const each of libraries) symlinkSync(each.folder, join(project, "node_modules", each.manifest.name));
  await expect(run(project, process.execPath, "example.mjs")).resolves.toBeTypeOf("string");
});

import { join } from "node:path";
import { root } from "../../scripts/workspace.mjs";
import { run, writeFiles } from "../support.js";

export async function npmInstall(project: string, ...packages: string[]): Promise<void> {
  writeFiles(project, { "package.json": '{ "type": "module", "private": true }' });
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
}

/** Checks a module strictly, and every declaration file that it reaches. */
export async function typeCheck(project: string, source: string): Promise<void> {
  const typeRoots = [join(root, "node_modules/@types")];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    lib: ["es2024"],
    typeRoots,
    types: ["node"],
  };
  writeFiles(project, {
    "typed.ts": source,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
  });
  await run(project, join(root, "node_modules/.bin/tsc"));
}

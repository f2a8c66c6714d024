import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { sharedScratchFolder } from "./scratch.js";

/** Returns a maker of folders outside the checkout, which last until the test file ends. */
export function scratchFolders(): (files?: Record<string, string>) => string {
  const scratch = sharedScratchFolder();
  return (files = {}) => writeFiles(mkdtempSync(join(scratch, "project-")), files);
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A user's shell has none of what npm and vitest set, and none of this checkout's programs on its PATH. */
const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|INIT_CWD|NODE_PATH|TUSKER_)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(":")
    .filter((folder) => !folder.includes("node_modules/.bin"))
    .join(":"),
};

/** Returns stdout. A failure throws, with all that the program printed. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: userEnvironment })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

export function readmeExample(packageFolder: string): string {
  const example = /^```js\n(.*?)^```/ms.exec(readFileSync(join(packageFolder, "README.md"), "utf8"))?.[1];
  if (!example) throw new Error(`The README in ${packageFolder} has no js block.`);
  return example;
}

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "@tusker/filesystem";
import { errorCode } from "@tusker/rpc";
import { TYPES_FILE } from "../entries.js";
import { writeStdout } from "../stdout.js";
import { STARTER_JOB, starterFiles } from "./starter.js";

export async function init(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(starterFiles(hasTusker(folder) ? undefined : TYPES_FILE))) {
    const path = join(folder, name);
    const isNew = await create(path, content);
    if (!isNew && name === STARTER_JOB)
      throw new Error(
        `${path} already exists, so nothing was written. Name a new folder: tusker init FOLDER`,
      );
    await writeStdout(isNew ? `Wrote ${path}\n` : `Kept ${path}, which was there\n`);
  }
  await writeStdout(`Run it in that folder with: tusker run ${STARTER_JOB} sample.txt\n`);
}

function hasTusker(folder: string): boolean {
  const searched = createRequire(resolve(folder, STARTER_JOB)).resolve.paths("tusker") ?? [];
  // TypeScript looks only in the folders above, and not along NODE_PATH.
  return searched.some(
    (modules) => isWithin(resolve(folder), dirname(modules)) && existsSync(join(modules, "tusker")),
  );
}

/** False if the name is taken, even by a broken link. */
function create(path: string, content: string): Promise<boolean> {
  return writeFile(path, content, { flag: "wx" }).then(
    () => true,
    (error: unknown) => (errorCode(error) === "EEXIST" ? false : Promise.reject(error)),
  );
}

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleModule, type CompileMessage } from "@tusker/mapreduce-core";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { SCHEDULER_API_ENTRY } from "../entries.js";
import { BUILT_IN_SCHEDULERS } from "./config.js";

/**
 * Loads a module or package whose default export is a scheduler, or a function from options to one.
 * It is bundled first, which compiles TypeScript and gets past Node's cache to the files as they are now.
 */
export async function loadUserScheduler(name: string, folder: string, options: unknown): Promise<Scheduler> {
  const code = `${await bundle(name, folder)}\n// ${randomUUID()}\n//# sourceURL=${encodeURI(name)}`;
  const { default: exported } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
  const scheduler = typeof exported === "function" ? await exported(options) : exported;
  if (typeof scheduler?.rank === "function") return scheduler;
  throw new Error("Its default export must be a function that returns an object with a rank method.");
}

async function bundle(name: string, folder: string): Promise<string> {
  const requireFrom = JSON.stringify(pathToFileURL(join(folder, "/")).href);
  const [module] = await bundleModule(
    {
      stdin: { contents: `export { default } from ${JSON.stringify(name)};`, resolveDir: folder },
      absWorkingDir: folder,
      alias: { "tusker/scheduler": SCHEDULER_API_ENTRY },
      // CommonJS packages need this to reach Node's own modules.
      banner: {
        js: `const require = process.getBuiltinModule("node:module").createRequire(${requireFrom});`,
      },
    },
    ([first]) => new Error(describe(first!, folder)),
  );
  return module!.text;
}

function describe({ text, location }: CompileMessage, folder: string): string {
  if (location && location.file !== "<stdin>")
    return `${location.file}:${location.line}:${location.column + 1}: ${text}`;
  if (!text.startsWith("Could not resolve")) return `${text}.`;
  return `There is no such module or package in ${folder}. Choose ${BUILT_IN_SCHEDULERS.join(", ")}, a path that starts with ./ or /, or an installed package.`;
}

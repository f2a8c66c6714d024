import { statSync } from "node:fs";
import { UsageError } from "../errors.js";
import type { Assignment, Config } from "./config.js";
import type { ConfigFlags } from "./flags.js";

export interface LoadOptions {
  /** Flags that are short for a setting. They win over `-D`, which wins over the file. */
  readonly shorthands?: readonly Assignment[];
  /** Whether a `-D` name that resembles no setting goes to the job's `params`. */
  readonly freeNamesAreParams?: boolean;
  /** Only then do the `streaming.*` settings count, and is a name such as `input.day` free too. */
  readonly isForStreaming?: boolean;
}

export async function readAssignments({ config: paths = [], D = [] }: ConfigFlags): Promise<Assignment[]> {
  if (paths.length === 0 && D.length === 0) return [];
  const { expandVariables, honourFinal } = await import("./hadoop-rules.js");
  const fromFiles = honourFinal((await Promise.all(paths.map(readPath))).flat(), ({ name, origin }, final) =>
    warn(`${origin}: ${name} has no effect, since ${final.origin} makes it final.`),
  );
  return expandVariables([...fromFiles, ...D.map(parseDefine)], process.env);
}

export async function loadConfig(flags: ConfigFlags, options: LoadOptions = {}): Promise<Config> {
  return configFrom(await readAssignments(flags), options);
}

export async function configFrom(given: readonly Assignment[], options: LoadOptions): Promise<Config> {
  const assignments = [...given, ...(options.shorthands ?? []).filter(({ value }) => value !== undefined)];
  // Defaults live in the packages, so a call without settings need not load the schema.
  if (assignments.length === 0) return {};
  const { resolveConfig } = await import("./resolve.js");
  const { config, ignored } = resolveConfig(
    assignments,
    options.freeNamesAreParams ?? false,
    options.isForStreaming,
  );
  if (ignored.length > 0) warn(`these Hadoop properties have no effect here: ${ignored.join(", ")}`);
  return config;
}

async function readPath(path: string): Promise<Assignment[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    return (await import("./site-files.js")).readSiteFolder(path);
  if (/\.xml$/i.test(path)) return (await import("./site-files.js")).readSiteFile(path);
  return (await import("./yaml-file.js")).readYamlAssignments(path);
}

export function warn(message: string): void {
  process.stderr.write(`tusker: ${message}\n`);
}

function parseDefine(define: string): Assignment {
  const equals = define.indexOf("=");
  if (equals < 1) throw new UsageError(`-D takes name=value, not "${define}".`);
  return { name: define.slice(0, equals), value: define.slice(equals + 1), origin: "-D" };
}

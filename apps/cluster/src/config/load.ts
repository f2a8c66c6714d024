import { UsageError } from "../errors.js";
import type { Assignment, Config } from "./config.js";
import type { ConfigFlags } from "./flags.js";

export interface LoadOptions {
  /** Flags that are short for a setting. They win over `-D`, which wins over the file. */
  readonly shorthands?: readonly Assignment[];
  /** Whether a `-D` name that resembles no setting goes to the job's `params`. */
  readonly freeNamesAreParams?: boolean;
}

export async function readAssignments({ config: file, D: defines = [] }: ConfigFlags): Promise<Assignment[]> {
  const fromFile = file === undefined ? [] : await (await import("./yaml-file.js")).readYamlAssignments(file);
  return [...fromFile, ...defines.map(parseDefine)];
}

export async function loadConfig(flags: ConfigFlags, options: LoadOptions = {}): Promise<Config> {
  const shorthands = (options.shorthands ?? []).filter(({ value }) => value !== undefined);
  const assignments = [...(await readAssignments(flags)), ...shorthands];
  // Defaults live in the packages, so a call without settings need not load the schema.
  if (assignments.length === 0) return {};
  const { resolveConfig } = await import("./resolve.js");
  const { config, ignored } = resolveConfig(assignments, options.freeNamesAreParams ?? false);
  if (ignored.length > 0)
    process.stderr.write(`tusker: these Hadoop properties have no effect here: ${ignored.join(", ")}\n`);
  return config;
}

function parseDefine(define: string): Assignment {
  const equals = define.indexOf("=");
  if (equals < 1) throw new UsageError(`-D takes name=value, not "${define}".`);
  return { name: define.slice(0, equals), value: define.slice(equals + 1), origin: "-D" };
}

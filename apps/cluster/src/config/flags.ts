import type { Command } from "commander";

export interface ConfigFlags {
  /** Files and folders; the later wins. */
  readonly config?: readonly string[];
  /** Each `name=value`. */
  readonly D?: readonly string[];
}

export function withConfigFlags(command: Command): Command {
  return command
    .option("--config <path>", "a YAML file of settings, a *-site.xml file or a folder of those", repeated)
    .option("-D <name=value>", "a setting; may be repeated", repeated);
}

export function repeated(next: string, earlier: string[] = []): string[] {
  return [...earlier, next];
}

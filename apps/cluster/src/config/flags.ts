import type { Command } from "commander";

export interface ConfigFlags {
  readonly config?: string;
  /** Each `name=value`. */
  readonly D?: readonly string[];
}

export function withConfigFlags(command: Command): Command {
  return command
    .option("--config <file>", "a YAML file of settings")
    .option("-D <name=value>", "a setting; may be repeated", (next, earlier: string[] = []) => [
      ...earlier,
      next,
    ]);
}

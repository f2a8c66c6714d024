import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";
import { type SideFileFlags, withSideFileFlags } from "../run/command.js";

export interface CheckFlags extends ConfigFlags, ClusterFlags, SideFileFlags {
  readonly sample: string;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("show where a job's answer depends on its splits, reducers or combining")
    .argument("<job>", "a TypeScript or JavaScript file whose default export is a job")
    .argument("<input...>", "files, folders or globs")
    .option("--sample <records>", "the most records to read", "10000");
  withConfigFlags(withClusterAndJsonFlags(withSideFileFlags(command))).action(
    async (job: string, inputs: string[], flags: CheckFlags) => {
      const { check } = await import("./check.js");
      process.exitCode = await check(job, inputs, flags);
    },
  );
}

import type { Command } from "commander";
import { type ClusterFlags, withClusterFlag } from "../cluster/flags.js";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";
import { type SideFileFlags, withSideFileFlags } from "../run/command.js";

export interface ReplayFlags extends ConfigFlags, ClusterFlags, SideFileFlags {
  readonly C?: string;
  readonly offset: string;
  readonly input?: string;
  readonly range?: string;
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command("replay")
    .description(
      "run a job's map on one record, in this process; start it with `node --inspect-wait` to debug",
    )
    .argument("<job>", "the job's file")
    .argument("<file>", "the input file that holds the record")
    .requiredOption("--offset <byte>", "where the record starts, as a failure or _rejected gives it")
    .option("-C <dir>", "the directory that relative paths start from")
    .option("--input <name>", "which of the job's named inputs the file belongs to")
    .option("--range <start-end>", "the bytes of the file to look in, instead of all of it");
  withConfigFlags(withClusterFlag(withSideFileFlags(command))).action(
    async (job: string, file: string, flags: ReplayFlags) => {
      const { replay } = await import("./replay.js");
      await replay(job, file, flags);
    },
  );
}

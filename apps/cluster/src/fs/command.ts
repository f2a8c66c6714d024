import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";

export type FsFlags = ClusterFlags & ConfigFlags;

export function addFsCommand(program: Command): void {
  withConfigFlags(withClusterAndJsonFlags(program.command("fs")))
    .description("work with files, as `hadoop fs` does; `tusker fs -help` lists the commands")
    .argument("[command...]", "such as -ls -R /logs")
    // Hadoop's commands and flags are words after one dash, and -h and -help are among them.
    .allowUnknownOption()
    .helpOption("--help")
    .action(async (words: string[], flags: FsFlags) => {
      const { runFs } = await import("./run-fs.js");
      process.exitCode = await runFs(words, flags);
    });
}

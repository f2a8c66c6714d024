import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";

export type StreamingFlags = ClusterFlags & ConfigFlags;

export function addStreamingCommand(program: Command): void {
  withConfigFlags(withClusterAndJsonFlags(program.command("streaming")))
    .description("run scripts as a job, as Hadoop Streaming does; `tusker streaming -help` lists the flags")
    .argument("[flags...]", "such as -input logs -output counts -mapper map.py -file map.py")
    // Hadoop's flags are words after one dash.
    .allowUnknownOption()
    .helpOption("--help")
    // A wrong call exits with Hadoop's code.
    .exitOverride(({ exitCode }) => process.exit(exitCode))
    .action(async (words: string[], flags: StreamingFlags) => {
      const { runStreaming } = await import("./run-streaming.js");
      process.exitCode = await runStreaming(words, flags);
    });
}

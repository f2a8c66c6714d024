import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";

export function addFsckCommand(program: Command): void {
  withClusterAndJsonFlags(program.command("fsck"))
    .description("check a cluster's files; exits 0 only if every block is fully replicated")
    .argument("[path]", "a file or folder on the cluster", "/")
    .action(async (path: string, flags: ClusterFlags) => {
      const { fsck } = await import("./fsck.js");
      process.exitCode = await fsck(path, flags);
    });
}

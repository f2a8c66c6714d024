import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";
import { writeStdout } from "../stdout.js";

export function addDashboardCommand(program: Command): void {
  withClusterAndJsonFlags(program.command("dashboard"))
    .description("print a link that signs in to a cluster's dashboard, once")
    .action(async ({ cluster, json }: ClusterFlags) => {
      const { ClusterFolder } = await import("../cluster/folder.js");
      const link = await (await import("./link.js")).dashboardLink(new ClusterFolder(cluster));
      await writeStdout(`${json ? JSON.stringify({ link }) : link}\n`);
    });
}

import type { Command } from "commander";
import { withClusterAndJsonFlags } from "../cluster/flags.js";
import type { AdminActionName } from "./actions.js";

export function addHdfsCommand(program: Command): void {
  const hdfs = program.command("hdfs").description("look after a cluster's DataNodes and open files");
  function add(name: AdminActionName, about: string): Command {
    const command = withClusterAndJsonFlags(hdfs.command(name).description(about));
    return command.action(async () => {
      const { runAdminAction } = await import("./actions.js");
      process.exitCode = await runAdminAction(name, command.args, command.opts());
    });
  }

  add("report", "show each DataNode's state and space");
  add("decommission", "have nodes' blocks copied away; exits 0 once they are safe to stop")
    .argument("<node...>")
    .option("--detach", "do not wait; `tusker hdfs report` shows how far it has got");
  add("recommission", "put decommissioned nodes back in service").argument("<node...>");
  add("balance", "move replicas from full nodes to empty ones; exits 0 once they are even")
    .option("--threshold <percent>", "how far a node's used share may be from the cluster's (default: 10)")
    .option(
      "--bandwidth <size>",
      "the most that a node moves in a second (default: hdfs.balancer.bandwidth)",
    );
  add(
    "recover-lease",
    "close a file whose writer has died, without waiting for its lease to expire",
  ).argument("<path>");
}

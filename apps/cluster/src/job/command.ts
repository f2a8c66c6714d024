import type { Command } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";
import type { JobActionName } from "./actions.js";

const SUBCOMMANDS: readonly (readonly [name: JobActionName, operands: readonly string[], about: string])[] = [
  ["list", [], "list running jobs and those in the history"],
  ["status", ["<id>"], "show a job's state and progress"],
  ["why", ["<id>"], "say what a job is waiting for"],
  ["logs", ["<id>"], "print what a job's tasks printed; with an attempt's id, what that one did"],
  ["counters", ["<id>"], "print a job's counters"],
  ["wait", ["<id>"], "wait for a job to end; exits 0 only if it succeeded"],
  ["kill", ["<id>"], "kill a job, and wait until it has ended"],
  ["priority", ["<id>", "<priority>"], "set VERY_HIGH, HIGH, NORMAL, LOW or VERY_LOW"],
];

export function addJobCommand(program: Command): void {
  const job = program.command("job").description("inspect and control a cluster's jobs");
  for (const [name, operands, about] of SUBCOMMANDS) {
    const command = withClusterAndJsonFlags(job.command([name, ...operands].join(" ")).description(about));
    command.action(async () => {
      const { runJobAction } = await import("./actions.js");
      process.exitCode = await runJobAction(name, command.args, command.opts<ClusterFlags>());
    });
  }
}

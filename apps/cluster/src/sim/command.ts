import { type Command, Option } from "commander";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";

export interface SimFlags extends ConfigFlags {
  readonly nodes?: string;
  readonly racks?: string;
  readonly compare?: readonly string[];
  readonly placement?: readonly string[];
  readonly users?: string;
  readonly queues?: readonly string[];
  readonly seed?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: string;
}

function list(text: string): string[] {
  return [...new Set(text.split(",").map((item) => item.trim()))];
}

export function addSimCommand(program: Command): void {
  const command = program
    .command("sim")
    .description("compare schedulers and placements on a simulated cluster")
    .argument("<trace>", "a SWIM trace, a cluster's history folder, or the word `generated`")
    .option("--nodes <n>", "the size of the cluster (default: 100)")
    .option("--racks <n>", "how many racks they are in (default: one for each 30 nodes)")
    .option("--compare <schedulers>", "a list of fifo, fair, capacity and your own modules", list)
    .option("--placement <placements>", "a list of greedy, delay, delay-instant and match", list)
    .option("--users <n>", "how many users a trace without owners is dealt to (default: 20)")
    .option("--queues <names>", "the queues that those users are dealt to", list)
    .option("--seed <n>", "decides where blocks lie and how long tasks take (default: 1)")
    .option("--json", "print every figure as JSON")
    .addOption(new Option("--csv", "print every figure as CSV").conflicts("json"))
    .option("--html <file>", "also write a report with plots");
  withConfigFlags(command).action(async (trace: string, flags: SimFlags) => {
    const { sim } = await import("./sim.js");
    await sim(trace, flags);
  });
}

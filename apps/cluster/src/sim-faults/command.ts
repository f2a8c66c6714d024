import type { Command } from "commander";

export interface SimFaultsFlags {
  readonly seed: string;
  readonly runs: string;
  readonly trace?: boolean;
  readonly json?: boolean;
}

export function addSimFaultsCommand(program: Command): void {
  program
    .command("sim-faults")
    .description("run the real daemons through seeded crashes, pauses and partitions, on a simulated clock")
    .option("--seed <n>", "the seed of the first run", "1")
    .option("--runs <n>", "how many seeds to run", "100")
    .option("--trace", "print each fault, and what the daemons log")
    .option("--json", "print each run as JSON")
    .action(async (flags: SimFaultsFlags) => {
      const { simFaults } = await import("./sim-faults.js");
      await simFaults(flags);
    });
}

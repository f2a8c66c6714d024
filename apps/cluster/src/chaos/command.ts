import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { wholeNumber } from "../whole-number.js";

export interface ChaosFlags {
  readonly runs: number;
  readonly seed: number;
  readonly json?: boolean;
}

export function addChaosCommand(program: Command): void {
  program
    .command("chaos")
    .description("kill and pause the daemons of a throw-away --ha cluster, and check that nothing is lost")
    .option("--runs <n>", "how many sorts to run, each with one fault", wholeNumber(1), 12)
    .option("--seed <n>", "decides the data and the faults (default: a random one)", wholeNumber(0))
    .option("--json", "report as JSON")
    .action(async ({ seed = randomInt(1e9), ...flags }: Omit<ChaosFlags, "seed"> & { seed?: number }) => {
      await (await import("./chaos.js")).chaos({ ...flags, seed });
    });
}

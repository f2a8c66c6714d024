import type { Command } from "commander";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a typed starter job, without replacing any file")
    .argument("[folder]", "where to write it", ".")
    .action(async (folder: string) => (await import("./init.js")).init(folder));
}

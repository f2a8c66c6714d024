import type { Command } from "commander";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";

export interface ExportFlags extends ConfigFlags {
  readonly output?: string;
  readonly json?: boolean;
}

export function addExportCommand(program: Command): void {
  const command = program
    .command("export")
    .description("make one file of a job, to run under Hadoop Streaming or Spark's pipe")
    .argument("<job>", "a TypeScript or JavaScript file whose default export is a job")
    .option("-o, --output <file>", "the file to write; by default NAME.export.mjs")
    .option("--json", "report as JSON");
  withConfigFlags(command).action(async (job: string, flags: ExportFlags) => {
    const { exportJob } = await import("./export.js");
    await exportJob(job, flags);
  });
}

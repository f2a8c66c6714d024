import type { Command } from "commander";
import { type ClusterFlags, withClusterFlag } from "../cluster/flags.js";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";

export interface SideFileFlags {
  readonly files?: readonly string[];
  readonly archives?: readonly string[];
}

export interface RunFlags extends ConfigFlags, ClusterFlags, SideFileFlags {
  readonly output?: string;
  readonly overwrite?: boolean;
  readonly reducers?: string;
  readonly splitSize?: string;
  readonly maxBadRecords?: string;
  readonly queue?: string;
  readonly detach?: boolean;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command("run")
    .description("run a job")
    .argument("<job>", "a TypeScript or JavaScript file whose default export is a job")
    .argument("<input...>", "files, folders, globs, or - for standard input")
    .option("-o, --output <dir>", "write part files there, instead of printing the result")
    .option("--overwrite", "replace an earlier job's output")
    .option("--reducers <n>", "the number of reducers; 0 is map-only")
    .option("--split-size <bytes>", "the input of one map, such as 64MB")
    .option("--max-bad-records <n>", "set up to so many bad records aside in _rejected, instead of failing")
    .option("--queue <name>", "the Capacity queue or Fair pool")
    .option("--detach", "on a cluster, print the job's id and leave it running")
    .option("--json", "report as JSON: on stdout with -o, otherwise on stderr");
  withConfigFlags(withClusterFlag(withSideFileFlags(command))).action(
    async (job: string, inputs: string[], flags: RunFlags) => {
      const { run } = await import("./run.js");
      process.exitCode = await run(job, inputs, flags);
    },
  );
}

export function withSideFileFlags(command: Command): Command {
  return command
    .option(
      "--files <list>",
      "side files or folders, each PATH or PATH#NAME, for every task's working folder",
      addItems,
    )
    .option("--archives <list>", "the same, but unpacked: zip, jar, tar or tgz", addItems);
}

/** A list is separated by commas, and its flag may be repeated. */
function addItems(list: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...list.split(",")];
}

import { prepareJob } from "@tusker/mapreduce-core";
import type { Config } from "../config/config.js";
import { loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import { replayCommand } from "../replay/words.js";
import type { RunFlags } from "./command.js";
import { canDetach } from "./detaching.js";
import type { RunPlan } from "./session.js";
import { runInTerminal } from "./terminal.js";

/** Returns the exit code. */
export async function run(jobFile: string, inputs: readonly string[], flags: RunFlags): Promise<number> {
  const { cluster, output, files, archives, overwrite = false } = flags;
  if (output === "") throw new UsageError("-o needs a folder's name.");
  if (overwrite && output === undefined)
    throw new UsageError("--overwrite needs an output folder: add -o DIR.");
  if (flags.detach && !canDetach(flags))
    throw new UsageError("--detach needs a cluster, and an output that is not local: add -o hdfs:///DIR.");
  const config = await loadRunConfig(flags);
  const plan: RunPlan = {
    prepare: (options) => prepareJob(jobFile, options),
    config,
    replayCommand: replayCommand(jobFile, flags, config),
    cluster,
    inputs,
    files,
    archives,
    output,
    overwrite,
  };
  return runInTerminal(plan, flags);
}

function loadRunConfig(flags: RunFlags): Promise<Config> {
  const shorthands = [
    { name: "job.reducers", value: flags.reducers, origin: "--reducers" },
    { name: "input.splitSize", value: flags.splitSize, origin: "--split-size" },
    { name: "job.maxBadRecords", value: flags.maxBadRecords, origin: "--max-bad-records" },
    { name: "job.queue", value: flags.queue, origin: "--queue" },
  ];
  return loadConfig(flags, { shorthands, freeNamesAreParams: true });
}

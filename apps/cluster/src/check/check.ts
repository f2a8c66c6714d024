import { parseLocation } from "@tusker/filesystem";
import { checkJob, prepareJob } from "@tusker/mapreduce-core";
import { loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import type { RunPlan } from "../run/session.js";
import { inTerminal } from "../run/terminal.js";
import { writeStdout } from "../stdout.js";
import type { CheckFlags } from "./command.js";
import { agrees, describeCheck } from "./report.js";

/** Returns the exit code, which is 1 if any answer differs. */
export async function check(jobFile: string, inputs: readonly string[], flags: CheckFlags): Promise<number> {
  const { files = [], archives = [], sample, json } = flags;
  if (!/^[1-9]\d*$/.test(sample))
    throw new UsageError(`--sample takes a number of records, not "${sample}".`);
  if (inputs.includes("-"))
    throw new UsageError("check reads its input several times. Save standard input to a file.");
  // A cluster would have all local input staged for each run, only to read a sample of it.
  const needsCluster = [...inputs, ...files, ...archives].some(
    (given) => parseLocation(given).scheme === "hdfs",
  );
  const plan: RunPlan = {
    prepare: (options) => prepareJob(jobFile, options),
    config: await loadConfig(flags, { freeNamesAreParams: true }),
    cluster: needsCluster ? flags.cluster : undefined,
    inputs,
    files,
    archives,
  };
  return inTerminal(plan, async ({ backend, job, request }) => {
    const result = await checkJob(backend, job, request, Number(sample));
    await writeStdout(`${json ? JSON.stringify(result) : describeCheck(result)}\n`);
    return result.trials.every(agrees) ? 0 : 1;
  });
}

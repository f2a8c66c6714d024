import { capacityScheduler } from "@tusker/scheduler-capacity";
import { fairScheduler } from "@tusker/scheduler-fair";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import { type FaultRun, simulateFaults } from "@tusker/simulator/faults";
import { count } from "../config/values.js";
import { UsageError } from "../errors.js";
import { Output } from "../output.js";
import { writeStdout } from "../stdout.js";
import type { SimFaultsFlags } from "./command.js";

const SCHEDULERS = [fifoScheduler, fairScheduler, capacityScheduler];

export async function simFaults(flags: SimFaultsFlags): Promise<void> {
  const [first, length] = [countOf("--seed", flags.seed), countOf("--runs", flags.runs)];
  const output = new Output(writeStdout, flags.json ?? false);
  const trace = flags.trace ? (line: string): void => console.error(line) : undefined;
  const runs: FaultRun[] = [];
  for (let seed = first; seed < first + length; seed++) {
    const run = await simulateFaults(seed, { scheduler: SCHEDULERS[seed % SCHEDULERS.length]!, trace });
    runs.push(run);
    if (run.violation || flags.json) await output.report(`Seed ${seed}: ${run.violation}`, run);
  }
  const failed = runs.filter(({ violation }) => violation);
  const total = (name: "faults" | "files" | "jobs"): number => runs.reduce((sum, run) => sum + run[name], 0);
  await output.remark(
    `${runs.length} runs met ${total("faults")} faults, with ${total("files")} files written and ` +
      `${total("jobs")} jobs accepted. ${failed.length} broke a promise.`,
  );
  await output.end();
  if (failed[0]) throw new Error(`To see why: tusker sim-faults --seed ${failed[0].seed} --runs 1 --trace`);
}

function countOf(flag: string, text: string): number {
  const { data, error } = count(1).safeParse(text);
  if (error) throw new UsageError(`${flag} must be ${error.issues[0]!.message}, not "${text}".`);
  return data;
}

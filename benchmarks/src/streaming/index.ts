import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import {
  bestOf,
  type CommandLine,
  checkoutPath,
  childCpuSeconds,
  digestFolder,
  example,
  fail,
  machine,
  note,
  positiveInteger,
  positiveNumber,
  printTable,
  ratio,
  run,
  seconds,
  seedOption,
  tusker,
  withScratch,
} from "../harness/index.js";
import { generateInput, type Workload } from "../workloads/inputs.js";

const MAP = checkoutPath("benchmarks/scripts/wordcount-map.py");
const REDUCE = checkoutPath("benchmarks/scripts/wordcount-reduce.py");
// The interpreter itself: a version manager's wrapper takes longer to start than a small job's tasks run.
const INTERPRETER = await run(["python3", "-c", "import sys; print(sys.executable)"]);
// With -E, a PYTHONUNBUFFERED of the caller's does not make Python flush every line.
const PYTHON = `"${INTERPRETER}" -E`;
const PIPE = `mkdir "$4" && cat "$3"/* | ${PYTHON} "$1" | LC_ALL=C sort | ${PYTHON} "$2" > "$4/part-00000"`;

interface Race {
  readonly workload: Workload;
  readonly flags: readonly string[];
  readonly against: string;
  rival(input: string, output: string): CommandLine;
}

const races: Record<string, Race> = {
  python: {
    workload: "wordcount",
    flags: [
      "-file",
      MAP,
      REDUCE,
      "-mapper",
      `${PYTHON} wordcount-map.py`,
      "-reducer",
      `${PYTHON} wordcount-reduce.py`,
    ],
    against: "map, sort, reduce in a pipe",
    rival: (input, output) => ["sh", "-c", PIPE, "sh", MAP, REDUCE, input, output],
  },
  cat: {
    workload: "sort",
    flags: ["-mapper", "cat", "-reducer", "cat"],
    against: "examples/sort.ts",
    rival: (input, output) => tusker("run", example("sort"), input, "-o", output, "--reducers", "2"),
  },
};

interface Conditions {
  readonly clock: typeof seconds;
  readonly rounds: number;
  readonly seed: number;
}

async function measure(
  name: string,
  megabytes: number,
  folder: string,
  conditions: Conditions,
): Promise<string[]> {
  const { workload, flags, against, rival } = races[name]!;
  note(`${name}, ${megabytes} MB`);
  const [input, ours, theirs] = ["input", "ours", "theirs"].map((part) => join(folder, part)) as [
    string,
    string,
    string,
  ];
  await generateInput(workload, megabytes, input, conditions.seed);
  const trial = (output: string, command: CommandLine) => async (): Promise<number> => {
    await rm(output, { recursive: true, force: true });
    return conditions.clock(() => run(command));
  };
  const best = await bestOf(conditions.rounds, [
    [
      ours,
      trial(ours, tusker("streaming", "-input", input, "-output", ours, "-numReduceTasks", "2", ...flags)),
    ],
    [theirs, trial(theirs, rival(input, theirs))],
  ]);
  if ((await digestFolder(ours)) !== (await digestFolder(theirs)))
    fail(`${name}: the records differ from those of ${against}.`);
  const [streaming, other] = [best.get(ours)!, best.get(theirs)!];
  return [name, against, String(megabytes), streaming.toFixed(2), other.toFixed(2), ratio(streaming / other)];
}

export const command = new Command()
  .description("Time Streaming jobs with two reducers beside a shell pipe, and beside the engine alone.")
  .addOption(
    new Option("--jobs <names...>", "what to run")
      .choices(Object.keys(races))
      .default(Object.keys(races), "all"),
  )
  .option("--megabytes <sizes...>", "the sizes of input", ["1", "100"])
  .option("--rounds <n>", "runs of each job, of which the best counts", positiveInteger, 2)
  .option("--cpu", "measure the processor time of all processes, which other load disturbs less (Linux)")
  .addOption(seedOption)
  .action(async ({ jobs, megabytes, rounds, cpu, seed }) => {
    console.log(`Seed ${seed}, ${machine()}. ${cpu ? "Processor" : "Elapsed"} time, best of ${rounds}.\n`);
    const conditions = { clock: cpu ? childCpuSeconds : seconds, rounds, seed };
    const rows: string[][] = [];
    for (const name of jobs) {
      for (const size of megabytes.map(positiveNumber))
        rows.push(await withScratch((folder) => measure(name, size, folder, conditions)));
    }
    printTable(["Job", "Against", "Input (MB)", "Streaming (s)", "Other (s)", "Ratio"], rows, 2);
  });

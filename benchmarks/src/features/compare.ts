import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Command, type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import {
  bestOf,
  childCpuSeconds,
  digestFolder,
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
import { Bench, type Feature } from "./feature.js";

interface Defaults {
  readonly largeMegabytes: string;
  readonly defaultRounds: number;
}

type Clock = typeof seconds;

async function measure(feature: Feature, bench: Bench, clock: Clock, rounds: number): Promise<string[]> {
  const title = `${feature.name}, ${bench.bytes / 1e6} MB`;
  note(title);
  const jobs = await feature.prepare(bench);
  const outputOf = (name: string): string => join(bench.folder, `${name}-output`);
  async function trial(name: keyof typeof jobs): Promise<number> {
    await rm(outputOf(name), { recursive: true, force: true });
    const own = name === "feature" ? feature.command?.(jobs.feature, outputOf(name)) : undefined;
    return clock(() => run(own ?? tusker("run", ...jobs[name], "-o", outputOf(name))));
  }
  const names = ["feature", "plain"] as const;
  const best = await bestOf(
    rounds,
    names.map((name) => [name, () => trial(name)] as const),
  );
  if (!feature.outputsDiffer) {
    const [actual, expected] = await Promise.all(names.map((name) => digestFolder(outputOf(name))));
    if (actual !== expected) fail(`${title}: wrote ${actual}, not ${expected}.`);
  }
  const times = names.map((name) => best.get(name)!);
  const cost = times[0]! / times[1]!;
  if (cost > (feature.ratioMax ?? Infinity)) fail(`${title}: ${ratio(cost)} the time of ${feature.against}.`);
  const figures = [String(bench.bytes / 1e6), ...times.map((time) => time.toFixed(2)), ratio(cost)];
  return [feature.name, feature.against, ...figures];
}

/** A suite that times each job of `areas` beside its plain one. `subject` heads the table. */
export function comparisonCommand(
  subject: string,
  areas: Record<string, readonly Feature[]>,
  { largeMegabytes, defaultRounds }: Defaults,
): CommandUnknownOpts {
  return new Command()
    .addOption(
      new Option("--areas <names...>", "what to run")
        .choices(Object.keys(areas))
        .default(Object.keys(areas), "all"),
    )
    .option("--match <text>", "only the rows whose name holds this", "")
    .option("--megabytes <sizes...>", "the sizes of input", ["1", largeMegabytes])
    .option("--rounds <n>", "runs of each job, of which the best counts", positiveInteger, defaultRounds)
    .option("--cpu", "measure the processor time of all processes, which other load disturbs less (Linux)")
    .addOption(seedOption)
    .action(async ({ areas: chosen, match, megabytes, rounds, cpu, seed }) => {
      console.log(`Seed ${seed}, ${machine()}. ${cpu ? "Processor" : "Elapsed"} time, best of ${rounds}.\n`);
      const clock = cpu ? childCpuSeconds : seconds;
      const rows: string[][] = [];
      for (const feature of chosen
        .flatMap((area) => areas[area]!)
        .filter(({ name }) => name.includes(match))) {
        for (const size of megabytes.map(positiveNumber)) {
          rows.push(
            await withScratch((folder) =>
              measure(feature, new Bench(folder, size * 1e6, seed), clock, rounds),
            ),
          );
        }
      }
      printTable([subject, "Plain job", "Input (MB)", `${subject} (s)`, "Plain (s)", "Ratio"], rows, 2);
    });
}

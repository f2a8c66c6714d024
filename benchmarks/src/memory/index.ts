import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import {
  digestFolder,
  example,
  fail,
  machine,
  note,
  peakMemoryBytes,
  positiveNumber,
  printTable,
  seedOption,
  tusker,
  withScratch,
} from "../harness/index.js";
import { type LargeJob, largeJobs } from "./jobs.js";

const limitMegabytes = 1500;
const jobNames = Object.keys(largeJobs) as (keyof typeof largeJobs)[];

async function measure(job: LargeJob, seed: number, scratch: string): Promise<string[]> {
  const input = join(scratch, "input");
  const output = join(scratch, "output");
  note(job.title);
  const expected = await job.prepare(input, seed);
  const megabytes = Math.round(
    (await peakMemoryBytes(tusker("run", example(job.example), input, "-o", output))) / 1e6,
  );
  const actual = await digestFolder(output, { sorted: true });
  if (actual !== expected) fail(`${job.title}: wrote ${actual}, not ${expected}.`);
  if (megabytes > limitMegabytes) fail(`${job.title}: used ${megabytes} MB, over ${limitMegabytes} MB.`);
  return [job.title, actual === expected ? "right" : "WRONG", String(megabytes)];
}

export const command = new Command()
  .description("Measure the peak memory of all of a large job's processes. Needs about 20 GB of disk.")
  .addOption(new Option("--jobs <names...>", "what to run").choices(jobNames).default(jobNames, "all"))
  .option("--scale <factor>", "multiplies the inputs: 5 GB to sort, 30 million keys", positiveNumber, 1)
  .addOption(seedOption)
  .action(async ({ jobs, scale, seed }) => {
    console.log(`Seed ${seed}, ${machine()}.\n`);
    const rows: string[][] = [];
    for (const name of jobs)
      rows.push(await withScratch((scratch) => measure(largeJobs[name](scale), seed, scratch)));
    printTable(["Job", "Output", "Peak memory (MB)"], rows, 2);
  });

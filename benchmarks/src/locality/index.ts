import { Command, Option } from "@commander-js/extra-typings";
import { machine, seedOption, withScratch } from "../harness/index.js";
import { SCHEDULER_NAMES } from "./contenders.js";
import { type Hit, plotHits } from "./plot.js";
import { compareWithReality } from "./real.js";
import { compareAll, compareLoads } from "./simulated.js";
import { measureThroughput } from "./throughput.js";

const parts = ["large", "small", "loads", "real", "throughput"] as const;

export const command = new Command()
  .description(
    "Compare the locality of each scheduler and placement, in the simulator and on a real cluster.",
  )
  .option("--trace <file>", "a SWIM trace for the large and the small simulated cluster (default: generated)")
  .addOption(new Option("--only <parts...>", "what to measure").choices(parts).default(parts, "all"))
  .addOption(
    new Option("--schedulers <names...>", "which to compare")
      .choices(SCHEDULER_NAMES)
      .default(SCHEDULER_NAMES, "all"),
  )
  .option("--plot <file>", "also write the hit rates as an SVG")
  .addOption(seedOption)
  .action(async ({ trace, only, schedulers, plot, seed }) => {
    console.log(`Seed ${seed}, ${machine()}.\n`);
    const hits: Hit[] = [];
    if (only.includes("large")) hits.push(...(await compareAll(schedulers, trace, 600, seed)));
    if (only.includes("small")) hits.push(...(await compareAll(schedulers, trace, 100, seed)));
    if (only.includes("loads")) compareLoads(seed);
    if (only.includes("real"))
      hits.push(...(await withScratch((scratch) => compareWithReality(schedulers, scratch, seed))));
    if (only.includes("throughput")) measureThroughput(schedulers, seed);
    if (plot !== undefined) await plotHits(plot, hits);
  });

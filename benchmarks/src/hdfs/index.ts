import { Command, Option } from "@commander-js/extra-typings";
import { machine, note, positiveInteger } from "../harness/index.js";
import { largeNamespace } from "./large-namespace.js";
import { smallFiles } from "./small-files.js";
import { withTestbed } from "./testbed.js";
import { throughput } from "./throughput.js";

const measurements = { throughput, small: smallFiles, namespace: largeNamespace };
const names = Object.keys(measurements) as (keyof typeof measurements)[];

export const command = new Command()
  .description(
    "Measure HDFS with each server in its own process: bulk bytes, small files and a large namespace.",
  )
  .addOption(new Option("--only <names...>", "what to measure").choices(names).default(names, "all"))
  .option("--mebibytes <n>", "size of the file that is written and read", positiveInteger, 1024)
  .option("--files <n>", "size of the large namespace", positiveInteger, 1_000_000)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 5)
  .action(async ({ only, ...options }) => {
    console.log(`${machine()}.\n`);
    for (const name of only) {
      note(name);
      await withTestbed((testbed) => measurements[name](testbed, options));
    }
  });

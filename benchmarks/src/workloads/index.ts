import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import {
  findPeers,
  machine,
  note,
  peerOption,
  positiveInteger,
  positiveNumber,
  run,
  seedOption,
  withScratch,
} from "../harness/index.js";
import { contestants } from "./contestants.js";
import { installDuckDb } from "./duckdb.js";
import { generateInput, usualMegabytes, type Workload, workloads } from "./inputs.js";
import { runRace } from "./race.js";
import { plotResults, printResults, type Row } from "./results.js";
import { runTenfold } from "./tenfold.js";

/** `small` is a 1 MB word count at any scale: it measures start-up. */
const rowNames = ["small", ...workloads] as const;

function sized(name: "small" | Workload, scale: number): { workload: Workload; megabytes: number } {
  if (name === "small") return { workload: "wordcount", megabytes: 1 };
  return { workload: name, megabytes: usualMegabytes(name, scale) };
}

export const command = new Command()
  .description("Time five jobs as whole commands, beside Hadoop, Spark, DuckDB and GNU sort.")
  .addOption(new Option("--workloads <names...>", "what to run").choices(rowNames).default(rowNames, "all"))
  .addOption(
    new Option("--contestants <names...>", "who runs it").choices(contestants).default(contestants, "all"),
  )
  .option("--scale <factor>", "multiplies the inputs: 256 MB, or 1 GB for sort", positiveNumber, 1)
  .option("--repeats <n>", "runs of each command, of which the best counts", positiveInteger, 2)
  .addOption(seedOption)
  .addOption(peerOption)
  .option("--peer-generator", "write the inputs with the generate.mjs beside the peers' script")
  .option("--plot <file>", "also write the times as an SVG")
  .addOption(
    new Option(
      "--tenfold",
      "compare our time and memory with ten times the input, and race once at that size",
    ).conflicts(["plot", "peerGenerator"]),
  )
  .action(async (options, self) => {
    const { seed, repeats, peerGenerator } = options;
    const chosen = contestants.filter((name) => options.contestants.includes(name));
    const needsPeers = peerGenerator || chosen.includes("hadoop") || chosen.includes("spark");
    const peers = needsPeers ? await findPeers(options.peer) : undefined;
    if (peerGenerator && !peers) self.error("--peer-generator needs the peers.", { exitCode: 2 });
    if (options.tenfold) {
      const named = workloads.filter((name) => options.workloads.includes(name));
      return runTenfold(named, { chosen, peers, seed, repeats, scale: options.scale });
    }
    const hadoopJudges = peers && chosen.includes("hadoop");
    if (chosen.includes("duckdb") || !hadoopJudges) await installDuckDb();
    console.log(`Seed ${seed}, best of ${repeats}, ${machine()}.\n`);

    const rows: Row[] = [];
    for (const name of options.workloads) {
      const { workload, megabytes } = sized(name, options.scale);
      const title = `${workload}, ${megabytes} MB`;
      note(title);
      const result = await withScratch(async (scratch) => {
        const input = join(scratch, "input");
        if (peerGenerator) await run(peers!.generate(workload, megabytes, input, seed));
        else await generateInput(workload, megabytes, input, seed);
        return runRace({ workload, input, peers }, chosen, repeats, scratch);
      });
      rows.push({ title, inMean: name !== "small", ...result });
    }
    printResults(rows);
    if (options.plot) await plotResults(options.plot, rows);
  });

import { Command, Option } from "@commander-js/extra-typings";
import {
  machine,
  note,
  positiveInteger,
  positiveNumber,
  printTable,
  ratio,
  seedOption,
  withScratch,
} from "../harness/index.js";
import { fileShell } from "./file-shell.js";
import { library } from "./library.js";
import type { Row } from "./measurement.js";
import { simulators } from "./simulators.js";

const measurements = { library, fs: fileShell, sim: simulators };
const names = Object.keys(measurements) as (keyof typeof measurements)[];

function cells({ what, seconds, against }: Row): string[] {
  if (!against) return [what, "", seconds.toFixed(2), "", ""];
  return [
    what,
    against.what,
    seconds.toFixed(2),
    against.seconds.toFixed(2),
    ratio(seconds / against.seconds),
  ];
}

export const command = new Command()
  .description("Time runJob, tusker fs and the simulators as whole commands, small and large.")
  .addOption(new Option("--only <names...>", "what to measure").choices(names).default(names, "all"))
  .option("--scale <factor>", "multiplies the large sizes", positiveNumber, 1)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 2)
  .addOption(seedOption)
  .action(async ({ only, ...setup }) => {
    console.log(`Seed ${setup.seed}, best of ${setup.rounds}, ${machine()}.\n`);
    const rows: Row[] = [];
    for (const name of only) {
      note(name);
      rows.push(...(await withScratch((scratch) => measurements[name]({ ...setup, scratch }))));
    }
    printTable(["Interface", "Against", "Seconds", "Other (s)", "Ratio"], rows.map(cells), 2);
  });

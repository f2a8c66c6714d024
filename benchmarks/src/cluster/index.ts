import { Command, Option } from "@commander-js/extra-typings";
import {
  findPeers,
  machine,
  note,
  peerOption,
  positiveInteger,
  positiveNumber,
  printTable,
  ratio,
  seedOption,
  withScratch,
} from "../harness/index.js";
import { largeSort, type Row, smallJob, startUp } from "./measurements.js";

const measurements = { up: startUp, small: smallJob, sort: largeSort };
const names = Object.keys(measurements) as (keyof typeof measurements)[];

function cells([what, seconds, target]: Row): string[] {
  const [limit, rule] = target ?? [];
  return [
    what,
    seconds.toFixed(2),
    limit ? `${limit.toFixed(2)} (${rule})` : "",
    limit ? ratio(seconds / limit) : "",
  ];
}

export const command = new Command()
  .description(
    "Time a cluster on this machine: its start, a small job and a large sort. Needs about 8 GB of disk.",
  )
  .addOption(new Option("--only <names...>", "what to measure").choices(names).default(names, "all"))
  .option("--scale <factor>", "multiplies the sort's 1 GB", positiveNumber, 1)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 3)
  .addOption(seedOption)
  .addOption(peerOption)
  .action(async ({ only, peer, ...setup }) => {
    console.log(`Seed ${setup.seed}, ${machine()}.\n`);
    const peers = only.includes("small") ? await findPeers(peer) : undefined;
    const rows: Row[] = [];
    for (const name of only) {
      note(name);
      rows.push(...(await withScratch((scratch) => measurements[name]({ ...setup, peers, scratch }))));
    }
    printTable(["Whole command", "Seconds", "Target", "Share of target"], rows.map(cells));
  });

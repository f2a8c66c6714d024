import { Command } from "@commander-js/extra-typings";
import { range } from "d3-array";
import { type LocalCluster, withCluster } from "../cluster/local-cluster.js";
import { machine, note, positiveInteger, withScratch } from "../harness/index.js";
import { printGrowth, type Sample } from "./growth.js";
import { SmallJobs } from "./small-jobs.js";
import { daemonsOf, usageOf } from "./usage.js";

const SAMPLES = 40;

async function soak(cluster: LocalCluster, scratch: string, total: number, lanes: number): Promise<void> {
  const daemons = await daemonsOf(cluster);
  const jobs = new SmallJobs(cluster.folder, scratch);
  const samples: Sample[] = [];
  for (let started = 0; started < total; ) {
    const until = Math.min(total, started + Math.ceil(total / SAMPLES));
    await Promise.all(
      range(lanes).map(async (lane) => {
        while (started < until) await jobs.run(started++, lane);
      }),
    );
    const usages = await Promise.all(daemons.map((daemon) => usageOf(cluster.folder, daemon)));
    samples.push({ jobs: until, usages });
    note(`${until} jobs`);
  }
  printGrowth(daemons, samples);
}

export const command = new Command()
  .description(
    "Run many small jobs on one cluster, and show whether any daemon is still growing. Linux only.",
  )
  .argument("[flags...]", "for `cluster up`, after --", ["--nodes", "2"])
  .option("--jobs <n>", "how many jobs, from 4", positiveInteger, 2000)
  .option("--at-once <n>", "how many run at a time", positiveInteger, 4)
  .action(async (flags, { jobs, atOnce }) => {
    console.log(`${jobs} jobs, \`cluster up ${flags.join(" ")}\`, ${machine()}.\n`);
    await withScratch((scratch) => withCluster(flags, (cluster) => soak(cluster, scratch, jobs, atOnce)));
  });

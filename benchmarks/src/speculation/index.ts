import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import type { JobStatus } from "@tusker/mapreduce-core/job-tracker";
import { type LocalCluster, withCluster } from "../cluster/local-cluster.js";
import { fail, machine, note, positiveInteger, printTable, ratio, withScratch } from "../harness/index.js";

const MAP_SLOTS = 2;
const RECORDS_PER_MAP = 20;
const SLOWDOWN = 10;
const TIME_RATIO_MAX = 0.5;
const ATTEMPTS_RATIO_MAX = 1.05;

/** Maps sleep, so that a few cores can play many nodes. A task works in a folder of its tracker's. */
const JOB = `import { setTimeout } from "node:timers/promises";
import { defineJob } from "tusker";
export default defineJob({
  async map(line, { emit, params }) {
    const slowdown = process.cwd().includes("/tasktracker-node1/") ? Number(params.slowdown) : 1;
    await setTimeout(Number(line) * slowdown);
    emit("records", 1);
  },
  combine: (a, b) => a + b,
});
`;

interface Run {
  readonly seconds: number;
  readonly attempts: number;
}

/** One file for each map. Each line is a time to sleep, and maps differ by up to a fifth either way. */
async function writeInput(folder: string, maps: number, mapMs: number): Promise<void> {
  await mkdir(folder);
  for (let map = 0; map < maps; map++) {
    const sleepMs = ((0.8 + 0.1 * (map % 5)) * mapMs) / RECORDS_PER_MAP;
    await writeFile(join(folder, String(map)), `${sleepMs.toFixed().padStart(8)}\n`.repeat(RECORDS_PER_MAP));
  }
}

async function runJob(
  { command }: LocalCluster,
  job: string,
  maps: number,
  slowdown: number,
  speculation: boolean,
): Promise<Run> {
  note(`Slowdown ${slowdown}, speculation ${speculation ? "on" : "off"}`);
  const settings = [
    `params.slowdown=${slowdown}`,
    `speculation.maps=${speculation}`,
    `speculation.reduces=${speculation}`,
  ];
  const flags = [`--split-size=${9 * RECORDS_PER_MAP}`, ...settings.flatMap((setting) => ["-D", setting])];
  const result = await command("run", job, "hdfs:///in", ...flags);
  if (result.trim() !== `records\t${maps * RECORDS_PER_MAP}`) fail(`The job's result is wrong: ${result}`);
  const { jobId } = (JSON.parse(await command("job list", "--json")) as JobStatus[]).at(-1)!;
  const { submittedMs, finishedMs, counters }: JobStatus = JSON.parse(
    await command("job status", jobId, "--json"),
  );
  const launched = counters.filter(({ name }) => name.startsWith("TOTAL_LAUNCHED_"));
  return {
    seconds: (finishedMs - submittedMs) / 1000,
    attempts: launched.reduce((sum, { value }) => sum + value, 0),
  };
}

export const command = new Command()
  .description(
    "Run a job on a real cluster with and without speculation, with one node ten times slower and with none.",
  )
  .option("--nodes <n>", "the size of the cluster", positiveInteger, 8)
  .option("--waves <n>", "maps for each slot", positiveInteger, 3)
  .option("--map-ms <ms>", "the time of one map", positiveInteger, 4000)
  .action(({ nodes, waves, mapMs }) =>
    withScratch(async (scratch) => {
      const maps = nodes * MAP_SLOTS * waves;
      console.log(`${maps} maps of ${mapMs} ms on ${nodes} nodes, ${machine()}.\n`);
      const job = join(scratch, "job.ts");
      await writeFile(job, JOB);
      await writeInput(join(scratch, "in"), maps, mapMs);
      const rows: string[][] = [];
      await withCluster([`--nodes=${nodes}`, "-D", `tracker.mapSlots=${MAP_SLOTS}`], async (cluster) => {
        await cluster.command("fs", "-put", join(scratch, "in"), "/in");
        for (const slowdown of [SLOWDOWN, 1]) {
          const off = await runJob(cluster, job, maps, slowdown, false);
          const on = await runJob(cluster, job, maps, slowdown, true);
          const [time, attempts] = [on.seconds / off.seconds, on.attempts / off.attempts];
          if (slowdown > 1 && time > TIME_RATIO_MAX) fail("Speculation did not halve the job's time.");
          if (slowdown === 1 && attempts >= ATTEMPTS_RATIO_MAX)
            fail("Speculation added 5% or more to the attempts.");
          const seconds = [off.seconds.toFixed(1), on.seconds.toFixed(1), ratio(time)];
          rows.push([slowdown > 1 ? "One" : "None", ...seconds, String(off.attempts), String(on.attempts)]);
        }
      });
      printTable(
        ["Slow nodes", "Seconds without", "Seconds with", "Ratio", "Attempts without", "Attempts with"],
        rows,
      );
    }),
  );

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type JobRecord, PLACEMENTS, type PlacementName } from "@tusker/mapreduce-core/job-tracker";
import { readHistory, simulate, summarise, traceOfHistory } from "@tusker/simulator";
import { mean, range, shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import { withCluster } from "../cluster/local-cluster.js";
import { fail, note, printTable } from "../harness/index.js";
import { EQUAL_QUEUES, percent, QUEUES, SCHEDULERS, type SchedulerName } from "./contenders.js";
import type { Hit } from "./plot.js";

/** Two replicas, because with three of so few nodes nearly every map is local under any placement. */
const CLUSTER = { nodes: 8, racks: 4, mapSlots: 2, replication: 2 };
const BLOCK_BYTES = 4096;
const JOB_MAPS = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8, 8, 8, 16, 16, 32, 32, 64, 128, 256];
const MAP_MS = { least: 200, most: 600 };
/** The simulator draws its own block locations, so its figure is the mean of several runs. */
const REPLAYS = 20;
const GAP_POINTS_MAX = 5;

/** Each block is one line, which says how long its map sleeps: a few cores can then play many nodes. */
const JOB = `import { setTimeout } from "node:timers/promises";
import { defineJob } from "tusker";
export default defineJob({ reducers: 0, map: (line) => setTimeout(Number(line)) });
`;

/** Runs one workload on a real cluster under each scheduler and placement, and replays each history. */
export async function compareWithReality(
  schedulers: readonly SchedulerName[],
  scratch: string,
  seed: number,
): Promise<Hit[]> {
  await writeWorkload(scratch, seed);
  const hits: Hit[] = [];
  const rows: string[][] = [];
  for (const scheduler of schedulers) {
    for (const placement of PLACEMENTS) {
      note(`Real cluster, ${scheduler}, ${placement}`);
      const history = await runWorkload(scratch, scheduler, placement);
      const real = nodeLocalOf(history);
      const trace = traceOfHistory(history);
      const simulated = mean(range(REPLAYS), (replay) => {
        const options = { scheduler: SCHEDULERS[scheduler](), placement: { placement }, model: CLUSTER };
        return nodeLocalOf(simulate(trace, { ...options, seed: seed + replay }).jobs);
      })!;
      const gapPoints = 100 * (simulated - real);
      if (Math.abs(gapPoints) > GAP_POINTS_MAX)
        fail(`${scheduler}, ${placement}: the simulator is ${gapPoints.toFixed(1)} points off.`);
      rows.push([scheduler, placement, percent(real), percent(simulated), gapPoints.toFixed(1)]);
      hits.push(
        { panel: `Real cluster, ${CLUSTER.nodes} nodes`, scheduler, placement, nodeLocal: real },
        { panel: "Its history, simulated", scheduler, placement, nodeLocal: simulated },
      );
    }
  }
  console.log(`Node-local maps on a real cluster of ${CLUSTER.nodes} nodes:\n`);
  printTable(["Scheduler", "Placement", "Real", "Simulated", "Difference (points)"], rows, 2);
  return hits;
}

async function writeWorkload(scratch: string, seed: number): Promise<void> {
  const random = randomLcg(seed);
  const block = (): string =>
    `${String(Math.round(MAP_MS.least + random() * (MAP_MS.most - MAP_MS.least))).padEnd(BLOCK_BYTES - 1)}\n`;
  await writeFile(join(scratch, "job.ts"), JOB);
  await mkdir(join(scratch, "in"));
  for (const [number, maps] of shuffler(random)([...JOB_MAPS]).entries()) {
    await writeFile(join(scratch, "in", String(number)), range(maps).map(block));
  }
}

function runWorkload(
  scratch: string,
  scheduler: SchedulerName,
  placement: PlacementName,
): Promise<JobRecord[]> {
  const settings = [
    `scheduler.name=${scheduler}`,
    `scheduler.placement=${placement}`,
    ...(scheduler === "capacity" ? [`scheduler.queues=${JSON.stringify(EQUAL_QUEUES)}`] : []),
    `tracker.mapSlots=${CLUSTER.mapSlots}`,
    `hdfs.replication=${CLUSTER.replication}`,
    `hdfs.blockSize=${BLOCK_BYTES}`,
  ];
  const flags = [
    `--nodes=${CLUSTER.nodes}`,
    `--racks=${CLUSTER.racks}`,
    ...settings.flatMap((setting) => ["-D", setting]),
  ];

  return withCluster(flags, async ({ command, folder }) => {
    await command("fs", "-put", join(scratch, "in"), "/in");
    for (const number of JOB_MAPS.keys()) {
      const files = [join(scratch, "job.ts"), `hdfs:///in/${number}`, "-o", `hdfs:///out/${number}`];
      const queue = QUEUES[number % QUEUES.length];
      await command("run", ...files, "--detach", `--split-size=${BLOCK_BYTES}`, `--queue=${queue}`);
    }
    // Most have succeeded by now, and each command takes a while to start. `wait` reports any failure.
    const jobs: JobRecord["status"][] = JSON.parse(await command("job list", "--json"));
    for (const { jobId, state } of jobs) if (state !== "SUCCEEDED") await command("job wait", jobId);
    return readHistory(join(folder, "data", "jobtracker", "history"));
  });
}

function nodeLocalOf(jobs: readonly JobRecord[]): number {
  const { nodeLocal, maps } = summarise(jobs, CLUSTER.nodes * CLUSTER.mapSlots);
  return nodeLocal / maps;
}

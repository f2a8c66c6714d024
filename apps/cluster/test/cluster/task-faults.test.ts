import { execFile, spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { counterValue, JOB_COUNTERS } from "@tusker/mapreduce-core";
import { expect, test } from "vitest";
import { identify } from "../../src/cluster/process-identity.js";
import { COMMAND_ENTRY } from "../../src/entries.js";
import { job } from "../run/project.js";
import { printedReplay, runWithoutDebugger } from "../run/replay.js";
import { eventually, useCluster } from "./support.js";

const SETTINGS = [
  "health.script=health.sh",
  "health.interval=100ms",
  "health.minFreeSpace=0",
  "tracker.mapSlots=1",
];
const cluster = useCluster("--nodes", "2", "--racks", "1", ...SETTINGS.flatMap((setting) => ["-D", setting]));
const { tusker, cwd } = cluster;
const trackerFolder = (node: string) => join(cluster.folder, "data", `tasktracker-${node}`);

cluster.write("health.sh", `#!/bin/sh\ncat "$(dirname "$0")/complaint"\n`);
chmodSync(join(cwd, "health.sh"), 0o700);
cluster.write("in.txt", "a\nb\n");

/** Starts a job with a map for each line, and returns its id. */
async function submit(name: string, source: string, ...flags: string[]) {
  cluster.write(`${name}.ts`, source);
  const args = [
    "in.txt",
    "--split-size",
    "2",
    "--reducers",
    "1",
    "-o",
    `hdfs:///${name}`,
    "--detach",
    ...flags,
  ];
  return (await tusker("run", `${name}.ts`, ...args)).trim();
}

async function resultOf(name: string, jobId: string) {
  const { counters } = await cluster.json("job", "wait", jobId);
  const failed = ["MAPS", "REDUCES"].map((kind) =>
    counterValue(counters, JOB_COUNTERS, `NUM_FAILED_${kind}`),
  );
  return { output: await tusker("fs", "-cat", `/${name}/part-r-00000`), failed };
}

test("bad records of a job on HDFS are committed with it, and one can be replayed", async () => {
  cluster.write(
    "picky.ts",
    job('map(line, { emit }) { emit(line); if (line === "b") throw new Error("no b"); }'),
  );
  await tusker("fs", "-put", "in.txt", "/in.txt");
  const run = ["run", "picky.ts", "hdfs:///in.txt"];
  const replay = await runWithoutDebugger(printedReplay((await cluster.attempt(...run)).stderr));
  expect(replay).toMatchObject({
    code: 1,
    stdout: "emit('b', undefined)\n",
    stderr: expect.stringContaining("no b"),
  });

  await tusker(...run, "--max-bad-records", "1", "-o", "hdfs:///picked");
  const rejected = JSON.parse(await tusker("fs", "-cat", "/picked/_rejected/part-m-00000.jsonl"));
  expect(rejected).toEqual({ file: "hdfs:///in.txt", offset: 2, record: "b", error: "no b" });
});

test("nodes get no tasks while their health script complains", async () => {
  cluster.write("complaint", "ERROR the fan stands\n");
  for (const node of ["node1", "node2"]) {
    const log = join(cluster.folder, "logs", `tasktracker-${node}.log`);
    await eventually(() => expect(readFileSync(log, "utf8")).toContain("the fan stands"));
  }
  const jobId = await submit("sick", job(""));
  await eventually(async () => expect(await tusker("job", "why", jobId)).toContain("the fan stands"));
  cluster.write("complaint", "");
  expect((await resultOf("sick", jobId)).output).toBe("a\nb\n");
});

test("damaged map output makes the maps run again, and fails no reducer", async () => {
  const damage = `setup({ task, params }) {
    if (task.kind === "map" || task.attempt > 0) return;
    for (const folder of JSON.parse(params.trackers).map((tracker) => join(tracker, "jobs", task.jobId)))
      for (const name of existsSync(folder) ? readdirSync(folder) : [])
        if (name.endsWith(".out")) writeFileSync(join(folder, name), readFileSync(join(folder, name)).fill(7, 20, 22));
  }`;
  const imports = `import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
    import { join } from "node:path";`;
  const trackers = `trackers=${JSON.stringify(["node1", "node2"].map(trackerFolder))}`;
  const jobId = await submit("damaged", job(damage, imports), "-D", trackers, "-D", "job.reduceSlowStart=1");
  expect(await resultOf("damaged", jobId)).toEqual({ output: "a\nb\n", failed: [2, 0] });
});

test("no task, and nothing that it has started, outlives a tracker that is killed", async () => {
  const pidFile = join(cwd, "pids");
  const spin = `map(line, { emit, params }) {
    if (line !== "a" || existsSync(params.pids)) return emit(line);
    writeFileSync(params.pids, JSON.stringify([process.pid, spawn("sleep", ["600"]).pid]));
    for (;;);
  }`;
  const imports =
    'import { spawn } from "node:child_process"; import { existsSync, writeFileSync } from "node:fs";';
  const jobId = await submit("orphans", job(spin, imports), "-D", `pids=${pidFile}`);
  const pids: number[] = await eventually(() => JSON.parse(readFileSync(pidFile, "utf8")));
  await cluster.kill(({ role }) => role === "tasktracker");
  await eventually(() => expect(pids.filter(identify)).toEqual([]));
  await tusker("cluster", "up");
  expect((await resultOf("orphans", jobId)).output).toBe("a\nb\n");
});

test("a tracker with 10 MB of room is named, its spills are removed and the task runs elsewhere", async ({
  skip,
}) => {
  const small = trackerFolder("node1");
  // In a mount namespace of its own, any user may mount a small disk.
  const onSmallDisk = ["-rm", "sh", "-c", 'mount -t tmpfs -o size=10m small "$0" && exec "$@"', small];
  skip(spawnSync("unshare", [...onSmallDisk, "true"]).status !== 0, "needs Linux's user namespaces");
  const isCramped = ({ role, node }) => role === "tasktracker" && node === "node1";
  await cluster.kill(isCramped);
  const up = [process.execPath, COMMAND_ENTRY, "cluster", "up", "--cluster", cluster.folder];
  await promisify(execFile)("unshare", [...onSmallDisk, ...up], { cwd });

  const flood = `map(line, { emit, params }) {
      // Until both maps have started, so that each node gets one.
      writeFileSync(params.go + line, "");
      while (!existsSync(params.go + "a") || !existsSync(params.go + "b"));
      for (let i = 0; i < 2000; i++) emit(line, "x".repeat(10_000));
    },
    reduce(key, values, { emit }) { emit(key, [...values].length); },
    cleanup({ task, params }) { while (task.kind === "reduce" && !existsSync(params.go)); }`;
  const go = join(cwd, "go");
  const jobId = await submit(
    "cramped",
    job(flood, 'import { existsSync, writeFileSync } from "node:fs";'),
    "-D",
    "sort.bufferSize=2MB",
    "-D",
    `go=${go}`,
  );
  await eventually(async () => expect((await cluster.json("job", "status", jobId)).maps.finished).toBe(2));
  const { pid } = (await cluster.daemons()).find(isCramped)!;
  const files = readdirSync(`/proc/${pid}/root${small}/jobs/${jobId}`);
  writeFileSync(go, "");
  expect(files.filter((name) => name.includes("_m_"))).toEqual([]);
  expect((await resultOf("cramped", jobId)).output).toBe("a\t2000\nb\t2000\n");
  const failures = (await cluster.json("job", "logs", jobId)).flatMap(({ failure }) => failure || []);
  expect(failures[0]).toContain(`The disk is full on node1, at ${small}/jobs/${jobId}/attempt_`);
  expect(failures[0]).not.toContain("in.txt");
});

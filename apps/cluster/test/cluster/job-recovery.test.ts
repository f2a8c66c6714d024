import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually, useCluster } from "./support.js";

const settings = [
  "tracker.mapSlots=1",
  "tracker.reduceSlots=1",
  "tracker.deadAfter=600s",
  "speculation.after=0",
];
const cluster = useCluster("--nodes", "3", ...settings.flatMap((setting) => ["-D", setting]));
const { cwd, write, json, tusker } = cluster;
const NO_BACKUPS = ["-D", "speculation.maps=false", "-D", "speculation.reduces=false"];

const linesOf = (name: string) => readFileSync(join(cwd, name), "utf8").split("\n").slice(0, -1);
const noted = (name: string, count = 1) =>
  eventually(() => {
    expect(linesOf(name).length).toBeGreaterThanOrEqual(count);
    return linesOf(name);
  });

/** Runs a job with a map for each of its input's lines. Its code can `note` lines in a file, and wait `until` one exists. */
function run(name: string, lines: string[], fields: string, ...flags: string[]) {
  write(`${name}.txt`, lines.map((line) => `${line}\n`).join(""));
  write(
    `${name}.ts`,
    `import { appendFileSync, existsSync } from "node:fs";
    import { setTimeout } from "node:timers/promises";
    import { defineJob } from "tusker";
    const at = (name) => ${JSON.stringify(cwd)} + "/" + name;
    const note = (name, line = "") => appendFileSync(at(name), line + "\\n");
    async function until(name) { while (!existsSync(at(name))) await setTimeout(20); }
    export default defineJob({ ${fields} });`,
  );
  const { child, result } = cluster.start("run", `${name}.ts`, `${name}.txt`, "--split-size", "2", ...flags);
  onTestFinished(() => void child.kill("SIGKILL"));
  return result();
}

const latestJob = async () => (await json("job", "list")).at(-1);
const mapsFinish = (finished: number) =>
  eventually(async () => expect((await latestJob()).maps).toMatchObject({ finished }));

async function latestCounters() {
  const { counters } = await json("job", "status", (await latestJob()).jobId);
  return Object.fromEntries(counters.map(({ name, value }) => [name, value]));
}

/** Returns what lets the process go on. */
function resumer(pid: number) {
  const resume = () => void process.kill(pid, "SIGCONT");
  onTestFinished(() => {
    try {
      resume();
    } catch {
      // It has ended.
    }
  });
  return resume;
}

test("an attempt that wakes after its backup has won adds no file and no count", async () => {
  const ended = run(
    "twins",
    ["a", "b"],
    `reducers: 0,
    async map(line, { emit, count, task }) {
      emit(line, task.attempt);
      count("test", "LINES");
      if (line === "b") return;
      if (task.attempt > 0) return note("backup"), until("tracker-paused");
      note("paused", process.pid + " " + process.ppid);
      process.kill(process.pid, "SIGSTOP");
    },
    cleanup({ task }) { if (task.index === 0 && task.attempt === 0) note("woke"); },`,
    "-o",
    "twins",
  );
  const [task, tracker] = (await noted("paused"))[0]!.split(" ").map(Number);
  const [resumeTask, resumeTracker] = [resumer(task!), resumer(tracker!)];
  await noted("backup");
  // Or it would kill the loser before that could wake.
  process.kill(tracker!, "SIGSTOP");
  write("tracker-paused", "");
  await mapsFinish(2);
  resumeTask();
  await noted("woke");
  resumeTracker();

  expect(await ended).toMatchObject({ code: 0 });
  expect(readdirSync(join(cwd, "twins"))).toEqual(["_SUCCESS", "part-m-00000", "part-m-00001"]);
  expect(linesOf("twins/part-m-00000")).toEqual(["a\t1"]);
  expect(await latestCounters()).toMatchObject({ LINES: 2, MAP_INPUT_RECORDS: 2, NUM_KILLED_MAPS: 1 });
});

test("records with random keys come out once each, though a node is lost after reducers fetched from it", async () => {
  // With three slots, the fourth reducer has fetched nothing by then.
  const ended = run(
    "random",
    ["a", "b", "c"],
    `reducers: 4,
    map(line, { emit }) {
      note("mappers", process.ppid);
      for (let n = 0; n < 100; n++) emit(String(Math.random()), line + n);
    },
    async reduce(key, values, { emit }) {
      note("fetched");
      await until("node-lost");
      for (const value of values) emit(value);
    },`,
    ...NO_BACKUPS,
  );
  await noted("fetched", 3);
  await cluster.kill(({ pid }) => pid === Number(linesOf("mappers")[0]));
  await tusker("cluster", "up");
  write("node-lost", "");

  const { code, stdout } = await ended;
  const records = ["a", "b", "c"].flatMap((line) => Array.from({ length: 100 }, (_, n) => line + n));
  expect([code, stdout.trim().split("\n").sort()]).toEqual([0, records.sort()]);
  expect(linesOf("mappers").length).toBeGreaterThan(3);
});

test("a job outlives its JobTracker with no task run twice, and its clients keep waiting", async () => {
  const ended = run(
    "resumed",
    ["a", "b", "c", "d"],
    `async map(line, { emit }) {
      note("started", line);
      if (line === "d") await until("restarted");
      emit(line, 1);
    },
    combine: (a, b) => a + b,`,
    "-D",
    "job.reduceSlowStart=0",
    ...NO_BACKUPS,
  );
  await noted("started", 4);
  await mapsFinish(3);
  const { jobId } = await latestJob();
  await cluster.kill(({ role }) => role === "jobtracker");
  await tusker("cluster", "up");
  const waited = tusker("job", "wait", jobId);
  write("restarted", "");

  expect(await ended).toMatchObject({ code: 0, stdout: "a\t1\nb\t1\nc\t1\nd\t1\n" });
  await waited;
  expect(linesOf("started").sort()).toEqual(["a", "b", "c", "d"]);
  expect(await latestCounters()).toMatchObject({ TOTAL_LAUNCHED_MAPS: 4, TOTAL_LAUNCHED_REDUCES: 1 });
  expect(await tusker("fs", "-ls", "/system/staging")).not.toContain(jobId);
  await eventually(() => {
    const kept = [1, 2, 3].filter((n) =>
      existsSync(join(cluster.folder, `data/tasktracker-node${n}/jobs`, jobId)),
    );
    expect(kept).toEqual([]);
  });
});

test("a job that goes on without a failed map says so", async () => {
  const map = `map(line, { emit }) { if (line === "b") throw new Error("No."); emit(line, 1); },`;
  expect(
    await run("tolerant", ["a", "b", "c"], map, "-D", "mapred.max.map.failures.percent=34"),
  ).toMatchObject({
    code: 0,
    stdout: "a\t1\nc\t1\n",
    stderr: expect.stringContaining("The output is incomplete: 1 of 3 maps failed"),
  });
});

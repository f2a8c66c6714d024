import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { job } from "../run/project.js";

const SLOTS = 2;
const patiently = { timeout: 60_000, interval: 20 };
const cwd = mkdtempSync(join(tmpdir(), "schedulers-"));
const gates = join(cwd, "gates");

async function tusker(...args: string[]): Promise<string> {
  const bin = fileURLToPath(new URL("../../bin/tusker.js", import.meta.url));
  const env = { ...process.env, TUSKER_CLUSTER: join(cwd, "cluster") };
  return (await promisify(execFile)(process.execPath, [bin, ...args], { cwd, env })).stdout.trim();
}

const configure = (...settings: string[]) =>
  tusker("cluster", "up", ...settings.flatMap((each) => ["-D", each]));

/** Each map leaves a file in `gates`, and runs until the test removes it. */
const gatedJob = job(
  `reducers: 0,
  async setup({ params }) {
    const gate = ${JSON.stringify(gates)} + "/" + params.label + "." + crypto.randomUUID();
    writeFileSync(gate, "");
    while (existsSync(gate)) await new Promise((resolve) => setTimeout(resolve, 5));
  }`,
  'import { existsSync, writeFileSync } from "node:fs";',
);

interface GatedJob {
  label: string;
  id: string;
  mapsLeft: number;
}

async function submit(label: string, maps: number, ...flags: string[]): Promise<GatedJob> {
  writeFileSync(join(cwd, label), "x\n".repeat(maps));
  const output = ["-o", `hdfs:///${label}`, "--overwrite"];
  const id = await tusker(
    "run",
    "gated.ts",
    label,
    ...output,
    "--split-size",
    "2",
    "--detach",
    "-D",
    `label=${label}`,
    ...flags,
  );
  return { label, id, mapsLeft: maps };
}

function runningMaps(count: number): Promise<string[]> {
  return vi.waitUntil(() => readdirSync(gates).length === count && readdirSync(gates), patiently);
}

/** Ends maps in the order in which they started, as if all took equally long. Returns the jobs as they succeed. */
async function finishingOrder(...jobs: GatedJob[]): Promise<string[]> {
  const finished: string[] = [];
  const oldestFirst = new Set<string>();
  for (let left = jobs.reduce((sum, { mapsLeft }) => sum + mapsLeft, 0); left > 0; left--) {
    for (const gate of await runningMaps(Math.min(SLOTS, left))) oldestFirst.add(gate);
    const [gate] = oldestFirst;
    oldestFirst.delete(gate!);
    rmSync(join(gates, gate!));
    const owner = jobs.find(({ label }) => gate!.startsWith(`${label}.`))!;
    if (--owner.mapsLeft > 0) continue;
    await tusker("job", "wait", owner.id);
    finished.push(owner.label);
  }
  return finished;
}

async function smallBehindLarge(...flags: string[]): Promise<[GatedJob, GatedJob]> {
  const large = await submit("large", 6, ...flags);
  await runningMaps(SLOTS);
  return [large, await submit("small", 1, ...flags)];
}

beforeAll(async () => {
  mkdirSync(gates);
  writeFileSync(join(cwd, "gated.ts"), gatedJob);
  await tusker("cluster", "up", "--nodes", "1", "--racks", "1", "-D", `tracker.mapSlots=${SLOTS}`);
});

afterAll(async () => {
  await tusker("cluster", "down");
  rmSync(cwd, { recursive: true });
});

test.each([
  ["fifo", ["large", "small"]],
  ["fair", ["small", "large"]],
])("under %s, a large job and a small one behind it finish as %j", async (name, order) => {
  await configure(`scheduler.name=${name}`);
  expect(await finishingOrder(...(await smallBehindLarge()))).toEqual(order);
});

test("running jobs carry on under a new scheduler, and under the old one if the new one will not do", async () => {
  await configure("scheduler.name=fifo");
  const jobs = await smallBehindLarge("--queue", "etl");
  await configure("scheduler.name=fair");

  const refusal = (message: RegExp) => ({ code: 2, stderr: expect.stringMatching(message) });
  await expect(configure('scheduler.pools={"etl":{"weight":-1}}')).rejects.toMatchObject(
    refusal(/keeps its scheduler.*pools\.etl\.weight/),
  );
  await expect(configure("scheduler.name=capacity")).rejects.toMatchObject(
    refusal(/There is no queue "etl"/),
  );
  // What was refused is not remembered either.
  await configure();
  expect(await finishingOrder(...jobs)).toEqual(["small", "large"]);
});

test("an edit to the scheduler's file takes effect by itself, and a broken one is logged", async () => {
  const allocate = (maps: string) =>
    writeFileSync(
      join(cwd, "fair.xml"),
      `<allocations><pool name="etl"><maxMaps>${maps}</maxMaps></pool></allocations>`,
    );
  allocate("1");
  await configure("scheduler.name=fair", "scheduler.file=fair.xml");
  const limited = await submit("limited", 2, "--queue", "etl");
  await runningMaps(1);

  allocate("many");
  const log = join(cwd, "cluster/logs/jobtracker.log");
  await vi.waitFor(
    () => expect(readFileSync(log, "utf8")).toMatch(/keeps its scheduler.*Line 1: maxMaps/),
    patiently,
  );
  expect(await tusker("job", "why", limited.id)).toContain('Pool "etl" is at its maximum of 1 map slot.');

  allocate("2");
  expect(await finishingOrder(limited)).toEqual(["limited"]);
});

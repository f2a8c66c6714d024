import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  bestOf,
  type CommandLine,
  digestFolder,
  fail,
  geometricMean,
  machine,
  note,
  type Peers,
  peakMemoryBytes,
  printTable,
  ratio,
  run,
  runWithin,
  seconds,
  withScratch,
} from "../harness/index.js";
import { type Contestant, canRun, contestantTitles, prepareCommand, type Race } from "./contestants.js";
import { generateInput, usualMegabytes, type Workload } from "./inputs.js";

const FACTOR = 10;
const GROWTH_MAX = 12;
/** Sampling takes processor time from the timed run, and a long job's memory changes slowly. */
const TIMED_SAMPLE_INTERVAL_MS = 500;

/** The faster at the usual size goes first. The order decides how long the race takes, not its result. */
const PEER_ORDER: Record<Workload, readonly Contestant[]> = {
  wordcount: ["spark", "hadoop"],
  index: ["spark", "hadoop"],
  logs: ["hadoop", "spark"],
  join: ["spark", "hadoop"],
  sort: ["hadoop", "spark"],
};
const RIVALS = ["hadoop", "spark", "sort"] as const;

export interface TenfoldSetup {
  readonly chosen: readonly Contestant[];
  readonly peers: Peers | undefined;
  readonly seed: number;
  readonly scale: number;
  /** At the usual size. */
  readonly repeats: number;
}

interface Result {
  readonly title: string;
  readonly seconds: number;
  readonly memoryBytes: number;
  /** A peer that was stopped has `Infinity`. */
  readonly rivals: ReadonlyMap<Contestant, number>;
  readonly check: string;
}

/** Prints how Tusker's time and memory grow with ten times the input, and how it compares at that size. */
export async function runTenfold(workloads: readonly Workload[], setup: TenfoldSetup): Promise<void> {
  console.log(`Seed ${setup.seed}, ${machine()}.\n`);
  const pairs: [usual: Result, large: Result][] = [];
  for (const workload of workloads) {
    const [usual, large] = [await measure(workload, 1, setup), await measure(workload, FACTOR, setup)];
    const growth = large.seconds / usual.seconds;
    if (growth > GROWTH_MAX) fail(`${large.title}: took ${ratio(growth)} as long as a tenth of it.`);
    pairs.push([usual, large]);
  }
  printGrowth(pairs);
  printRace(pairs.map(([, large]) => large));
}

function measure(
  workload: Workload,
  factor: number,
  { chosen, peers, seed, scale, repeats }: TenfoldSetup,
): Promise<Result> {
  const megabytes = usualMegabytes(workload, scale * factor);
  const title = `${workload}, ${megabytes} MB`;
  note(title);
  return withScratch(async (scratch) => {
    const race = { workload, input: join(scratch, "input"), peers };
    await generateInput(workload, megabytes, race.input, seed);
    const output = join(scratch, "output");
    const command = await prepareCommand("tusker", race, output);
    const isLarge = factor === FACTOR;
    const ours = isLarge ? await timeOnce(command) : await timeBest(command, output, repeats);
    note(`  tusker: ${ours.seconds.toFixed(2)} s, ${wholeMegabytes(ours.memoryBytes)} MB`);
    const digest = await digestFolder(output, { sorted: true });
    await rm(output, { recursive: true });
    const rivals = [...(isLarge ? PEER_ORDER[workload] : []), "sort" as const].filter(
      (rival) => chosen.includes(rival) && canRun(rival, race),
    );
    return { title, ...ours, ...(await timeRivals(rivals, race, digest)) };
  });
}

type Usage = Pick<Result, "seconds" | "memoryBytes">;

async function timeOnce(command: CommandLine): Promise<Usage> {
  let memoryBytes = 0;
  const elapsed = await seconds(
    async () => (memoryBytes = await peakMemoryBytes(command, TIMED_SAMPLE_INTERVAL_MS)),
  );
  return { seconds: elapsed, memoryBytes };
}

async function timeBest(command: CommandLine, output: string, repeats: number): Promise<Usage> {
  async function trial(): Promise<number> {
    const elapsed = await seconds(() => run(command));
    await rm(output, { recursive: true });
    return elapsed;
  }
  const best = await bestOf(repeats, [["tusker", trial]]);
  return { seconds: best.get("tusker")!, memoryBytes: await peakMemoryBytes(command) };
}

/** A peer is stopped once it is known to be the slower. Each output that is finished must have `digest`. */
async function timeRivals(
  order: readonly Contestant[],
  race: Race,
  digest: string,
): Promise<Pick<Result, "rivals" | "check">> {
  const rivals = new Map<Contestant, number>();
  const agreeing: string[] = [];
  let isWrong = false;
  for (const rival of order) {
    await withScratch(async (scratch) => {
      const [output, temporary] = [join(scratch, "output"), join(scratch, "tmp")];
      await mkdir(temporary);
      const command = await prepareCommand(rival, race, output);
      // What a stopped peer leaves behind then goes with the scratch folder.
      const env = { JAVA_TOOL_OPTIONS: `-Djava.io.tmpdir=${temporary} -Dhadoop.tmp.dir=${temporary}` };
      const secondsMax = rival === "sort" ? Infinity : fasterPeer(rivals);
      let finished = false;
      const elapsed = await seconds(async () => (finished = await runWithin(command, secondsMax, env)));
      note(`  ${rival}: ${finished ? "" : "stopped after "}${elapsed.toFixed(2)} s`);
      rivals.set(rival, finished ? elapsed : Infinity);
      if (!finished) return;
      const theirs = await digestFolder(output);
      if (theirs === digest) agreeing.push(contestantTitles[rival]);
      else fail(`${race.workload}: tusker wrote ${digest}, but ${rival} wrote ${theirs}.`);
      isWrong ||= theirs !== digest;
    });
  }
  return { rivals, check: isWrong ? "WRONG" : agreeing.join(", ") || "unchecked" };
}

function fasterPeer(rivals: Result["rivals"]): number {
  return Math.min(rivals.get("hadoop") ?? Infinity, rivals.get("spark") ?? Infinity);
}

function wholeMegabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(0);
}

function printGrowth(pairs: readonly [usual: Result, large: Result][]): void {
  const times = (usual: number, large: number): string[] => [
    usual.toFixed(2),
    large.toFixed(2),
    ratio(large / usual),
  ];
  printTable(
    ["Workload", "A tenth (s)", "All (s)", "Growth", "A tenth (peak MB)", "All (peak MB)"],
    pairs.flatMap(([usual, large]) => [
      [
        large.title,
        ...times(usual.seconds, large.seconds),
        wholeMegabytes(usual.memoryBytes),
        wholeMegabytes(large.memoryBytes),
      ],
      ...(large.rivals.has("sort")
        ? [["GNU sort of the same", ...times(usual.rivals.get("sort")!, large.rivals.get("sort")!), "", ""]]
        : []),
    ]),
  );
}

function printRace(results: readonly Result[]): void {
  const gainOf = ({ rivals, seconds }: Result): number => fasterPeer(rivals) / seconds;
  const cell = (time: number | undefined): string =>
    time === Infinity ? "stopped" : (time?.toFixed(2) ?? "");
  const hasPeers = results.every((result) => Number.isFinite(gainOf(result)));
  printTable(
    [
      "Workload",
      "Records equal",
      "Tusker (s)",
      ...RIVALS.map((rival) => `${contestantTitles[rival]} (s)`),
      "Speed-up",
    ],
    results.map((result) => [
      result.title,
      result.check,
      cell(result.seconds),
      ...RIVALS.map((rival) => cell(result.rivals.get(rival))),
      hasPeers ? ratio(gainOf(result)) : "",
    ]),
    2,
  );
  if (!hasPeers) return;
  const mean = ratio(geometricMean(results.map(gainOf)));
  console.log(
    `A peer was stopped once it had taken longer than the other. Geometric mean of ${results.length} workloads: ${mean}.`,
  );
}

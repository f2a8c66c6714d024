import { createReadStream } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  bestOf,
  dataFiles,
  digestFolder,
  example,
  fail,
  type Peers,
  ratio,
  run,
  seconds,
  tusker,
} from "../harness/index.js";
import { generateInput } from "../workloads/inputs.js";
import { withCluster } from "./local-cluster.js";

export interface Setup {
  readonly scratch: string;
  readonly rounds: number;
  readonly scale: number;
  readonly seed: number;
  readonly peers: Peers | undefined;
}

/** What was timed, its seconds, and if it has a target, its seconds at most and how they follow. */
export type Row = readonly [what: string, seconds: number, target?: readonly [seconds: number, rule: string]];

const NODES = 2;
const TWO_NODES = ["--nodes", `${NODES}`];

export async function startUp({ rounds }: Setup): Promise<Row[]> {
  const trial = (): Promise<number> =>
    withCluster(["--nodes", "4", "--racks", "2"], async ({ upSeconds }) => upSeconds);
  const best = await bestOf(rounds, [["up", trial]]);
  return [["`cluster up --nodes 4 --racks 2`", best.get("up")!, [5, "fixed"]]];
}

export async function largeSort({ scratch, rounds, scale, seed }: Setup): Promise<Row[]> {
  const [input, embedded, fetched] = ["input", "embedded", "fetched"].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  const megabytes = 1000 * scale;
  await generateInput("sort", megabytes, input, seed);
  const job = example("sort");

  const best = await withCluster(TWO_NODES, async ({ command }) => {
    const replacing = (path: string, work: () => Promise<unknown>): Promise<number> =>
      command("fs", "-rm", "-r", "-f", path).then(() => seconds(work));
    const times = await bestOf(rounds, [
      ["bare", () => writeCopies(input, join(scratch, "copy"))],
      ["put", () => replacing("/in", () => command("fs", "-put", input, "/in"))],
      ["cluster", () => replacing("/out", () => command("run", job, "hdfs:///in", "-o", "hdfs:///out"))],
      ["embedded", () => afterRemoving(embedded, () => run(tusker("run", job, input, "-o", embedded)))],
    ]);
    await command("fs", "-get", "/out", fetched);
    return Object.fromEntries(times) as Record<"bare" | "embedded" | "put" | "cluster", number>;
  });
  await compare("sort", fetched, embedded);
  return [
    [`Sort of ${megabytes} MB, embedded`, best.embedded],
    ["Writing two replicas with `fs -put`", best.put],
    ["Writing and syncing two local copies", best.bare],
    [
      `The sort on two nodes (${ratio(best.cluster / best.embedded)} embedded)`,
      best.cluster,
      [1.5 * best.embedded + best.put, "1.5 × embedded + `fs -put`"],
    ],
  ];
}

export async function smallJob({ scratch, rounds, seed, peers }: Setup): Promise<Row[]> {
  const [input, ours, theirs] = ["input", "ours", "theirs"].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  await generateInput("wordcount", 1, input, seed);
  const job = example("wordcount");

  const best = await withCluster(TWO_NODES, async ({ command }) => {
    await command("fs", "-put", input, "/in");
    // Between jobs, a cluster gets its warm processes ready again.
    const rest = (): Promise<unknown> =>
      command("fs", "-rm", "-r", "-f", "/out").then(() => setTimeout(1000));
    const trials = new Map([
      [
        "hdfs",
        () => rest().then(() => seconds(() => command("run", job, "hdfs:///in", "-o", "hdfs:///out"))),
      ],
      ["local", () => rest().then(() => afterRemoving(ours, () => command("run", job, input, "-o", ours)))],
    ]);
    if (peers)
      trials.set("hadoop", () =>
        rest().then(() => afterRemoving(theirs, () => run(peers.job("hadoop", "wordcount", input, theirs)))),
      );
    return bestOf(rounds, trials);
  });
  const hadoop = best.get("hadoop");
  const row = (what: string, took: number): Row =>
    hadoop ? [what, took, [hadoop / 4, "a quarter of Hadoop's"]] : [what, took];
  if (hadoop) await compare("word count", ours, theirs);
  return [
    ...(hadoop ? [["Word count of 1 MB, Hadoop's local runner", hadoop] as const] : []),
    row("Word count of 1 MB on two nodes, files in HDFS", best.get("hdfs")!),
    row("Word count of 1 MB on two nodes, local files", best.get("local")!),
  ];
}

async function afterRemoving(output: string, work: () => Promise<unknown>): Promise<number> {
  await rm(output, { recursive: true, force: true });
  return seconds(work);
}

/** What the disk alone asks for a replica on each node. */
async function writeCopies(input: string, target: string): Promise<number> {
  const [file] = await dataFiles(input);
  const copies = Array.from({ length: NODES }, (_, node) => `${target}${node}`);
  const took = await seconds(() =>
    Promise.all(
      copies.map((copy) =>
        writeFile(copy, createReadStream(file!, { highWaterMark: 1 << 20 }), { flush: true }),
      ),
    ),
  );
  await Promise.all(copies.map((copy) => rm(copy)));
  return took;
}

async function compare(title: string, actual: string, expected: string): Promise<void> {
  if ((await digestFolder(actual)) !== (await digestFolder(expected)))
    fail(`The cluster's ${title} wrote other records.`);
}

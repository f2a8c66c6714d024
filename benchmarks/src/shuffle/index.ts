import { randomBytes } from "node:crypto";
import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "@commander-js/extra-typings";
import { DEFAULT_JOB_SETTINGS } from "@tusker/mapreduce-core";
import {
  fail,
  machine,
  note,
  positiveInteger,
  printTable,
  ratio,
  seconds,
  writePlot,
} from "../harness/index.js";
import { type Testbed, withTestbed } from "../hdfs/testbed.js";
import { bareRead } from "../hdfs/throughput.js";
import { bareNatsRead } from "./bare-nats.js";
import { CARRIERS, type Route } from "./carriers.js";
import { type Shape, type ShuffleRun, shuffleOnce } from "./two-nodes.js";

const RATIO_MIN = 0.7;
const USUAL: Shape = {
  recordBytes: 100,
  compress: false,
  copiers: DEFAULT_JOB_SETTINGS.shuffleCopiers,
  maps: 8,
  reducers: 16,
};

/** Each differs from the usual shape in one way. */
const VARIATIONS: Readonly<Record<string, Partial<Shape>>> = {
  "32 B records": { recordBytes: 32 },
  "10 KB records": { recordBytes: 10_000 },
  "1 MB records": { recordBytes: 1_000_000 },
  LZ4: { compress: true },
  "1 copier": { copiers: 1 },
  "5 copiers": { copiers: 5 },
  "20 copiers": { copiers: 20 },
  "4 × 1": { maps: 4, reducers: 1 },
  "32 × 4": { maps: 32, reducers: 4 },
  "128 × 64": { maps: 128, reducers: 64 },
};

interface Row {
  readonly shape: string;
  readonly carrier: Route["carrier"];
  /** In MB/s of records, and on the wire. */
  readonly fetch: number;
  readonly wire: number;
  readonly merged: number;
}

export const command = new Command()
  .description("Shuffle throughput over HTTP and NATS, against bare copies")
  .option("--megabytes <n>", "of records in each job", positiveInteger, 1000)
  .option("--rounds <n>", "of the usual shape, of which the best counts", positiveInteger, 5)
  .option("--usual-only", "skip the variations")
  .option("--plot <file>", "write an SVG plot")
  .action(({ megabytes, rounds, usualOnly, plot }) =>
    withTestbed(async (testbed) => {
      console.log(`${machine()}, ${megabytes} MB, best of ${rounds}.\n`);
      // As in a task process, which the bare copies' client stands in for.
      setFlagsFromString("--no-concurrent-array-buffer-sweeping");
      const bytes = megabytes * 1e6;
      const rows = await againstBareCopies(testbed, bytes, rounds);
      for (const [shape, variation] of usualOnly ? [] : Object.entries(VARIATIONS)) {
        for (const carrier of CARRIERS) {
          note(`${shape} over ${carrier}`);
          const run = await shuffleOnce(
            { carrier, access: testbed.access },
            { ...USUAL, ...variation },
            bytes,
          );
          rows.push(bestRow(shape, carrier, bytes, [run]));
        }
      }
      printTable(
        ["Shape", "Carrier", "Fetched (MB/s)", "On the wire (MB/s)", "Fetched and merged (MB/s)"],
        rows.map(({ shape, carrier, fetch, wire, merged }) => [
          shape,
          carrier,
          ...[fetch, wire, merged].map((speed) => speed.toFixed(0)),
        ]),
        2,
      );
      if (plot) await plotRows(plot, rows);
    }),
  );

async function againstBareCopies(
  { scratch, access, start }: Testbed,
  bytes: number,
  rounds: number,
): Promise<Row[]> {
  const file = join(scratch, "bare");
  await writeFile(file, "");
  const { url } = await start({ kind: "bare", file });
  await start({ kind: "bareNats", access, file });
  const bareCopies = { HTTP: () => bareRead(url), NATS: () => bareNatsRead(access) };
  const rows: Row[] = [];
  const table: string[][] = [];
  for (const carrier of CARRIERS) {
    const runs: ShuffleRun[] = [];
    let bareSpeed = 0;
    while (runs.length < rounds) {
      const run = await shuffleOnce({ carrier, access }, USUAL, bytes);
      runs.push(run);
      await fill(file, run.wireBytes);
      const bareSeconds = await seconds(
        async () => (await bareCopies[carrier]()) === run.wireBytes || fail("A bare copy lost bytes."),
      );
      bareSpeed = Math.max(bareSpeed, run.wireBytes / 1e6 / bareSeconds);
    }
    const row = bestRow("usual", carrier, bytes, runs);
    rows.push(row);
    table.push([
      carrier,
      row.wire.toFixed(0),
      bareSpeed.toFixed(0),
      ratio(row.wire / bareSpeed),
      ratio(RATIO_MIN),
    ]);
  }
  printTable(["Carrier", "Shuffle (MB/s)", "Bare copy (MB/s)", "Ratio", "Target"], table);
  return rows;
}

async function fill(file: string, bytes: number): Promise<void> {
  const chunk = randomBytes(1 << 20);
  await writeFile(file, Array<Buffer>(Math.ceil(bytes / chunk.length)).fill(chunk));
  await truncate(file, bytes);
}

function bestRow(shape: string, carrier: Route["carrier"], bytes: number, runs: readonly ShuffleRun[]): Row {
  const best = (speed: (run: ShuffleRun) => number): number => Math.max(...runs.map(speed)) / 1e6;
  return {
    shape,
    carrier,
    fetch: best((run) => (bytes * run.fetchedShare) / run.fetchSeconds),
    wire: best((run) => run.wireBytes / run.fetchSeconds),
    merged: best((run) => bytes / run.reduceSeconds),
  };
}

function plotRows(path: string, rows: readonly Row[]): Promise<void> {
  return writePlot(path, (Plot) => ({
    width: 760,
    marginLeft: 100,
    x: { label: "MB/s of records: fetched (light), and fetched and merged (dark)", grid: true },
    y: { label: null, domain: [...new Set(rows.map(({ shape }) => shape))] },
    fx: { label: null },
    marks: [
      Plot.barX(rows, { fx: "carrier", y: "shape", x: "fetch", fill: "#9ecae1" }),
      Plot.barX(rows, { fx: "carrier", y: "shape", x: "merged", fill: "#08519c" }),
    ],
  }));
}

import { geometricMean, printTable, ratio, writePlot } from "../harness/index.js";
import { contestants, contestantTitles } from "./contestants.js";
import type { RaceResult } from "./race.js";

export interface Row extends RaceResult {
  title: string;
  /** False for the start-up row, which would flatter the mean. */
  inMean: boolean;
}

/** How many times as fast Tusker was as the faster of Hadoop and Spark. */
function speedUp({ seconds }: Row): number | undefined {
  const ours = seconds.get("tusker");
  const theirs = Math.min(seconds.get("hadoop") ?? Infinity, seconds.get("spark") ?? Infinity);
  return ours === undefined || theirs === Infinity ? undefined : theirs / ours;
}

export function printResults(rows: readonly Row[]): void {
  const ran = contestants.filter((contestant) => rows.some(({ seconds }) => seconds.has(contestant)));
  printTable(
    ["Workload", "Output equals", ...ran.map((name) => `${contestantTitles[name]} (s)`), "Speed-up"],
    rows.map((row) => {
      const times = ran.map((contestant) => row.seconds.get(contestant)?.toFixed(2) ?? "");
      const gain = speedUp(row);
      return [row.title, row.check, ...times, gain === undefined ? "" : ratio(gain)];
    }),
    2,
  );
  const gains = rows.filter(({ inMean }) => inMean).flatMap((row) => speedUp(row) ?? []);
  if (gains.length === 0) return;
  const peers = ran
    .filter((name) => name === "hadoop" || name === "spark")
    .map((name) => contestantTitles[name]);
  const baseline = peers.length > 1 ? `the faster of ${peers.join(" and ")}` : peers[0];
  console.log(
    `Speed-up is over ${baseline}. Geometric mean of ${gains.length} workloads: ${ratio(geometricMean(gains))}.`,
  );
}

export async function plotResults(path: string, rows: readonly Row[]): Promise<void> {
  const bars = rows.flatMap(({ title, seconds }) =>
    [...seconds].map(([contestant, time]) => ({ title, name: contestantTitles[contestant], time })),
  );
  const position = { x: "time", y: "name", fy: "title" };
  await writePlot(path, (Plot) => ({
    marginLeft: 70,
    marginRight: 130,
    x: { label: "Seconds for the whole command", insetRight: 30 },
    y: { label: null, domain: Object.values(contestantTitles) },
    fy: { label: null, domain: rows.map(({ title }) => title) },
    marks: [
      Plot.barX(bars, { ...position, fill: ({ name }) => (name === "Tusker" ? "steelblue" : "silver") }),
      Plot.text(bars, { ...position, text: ({ time }) => time.toFixed(1), textAnchor: "start", dx: 4 }),
    ],
  }));
}

import { max } from "d3-array";
import { printTable } from "../harness/index.js";
import type { Daemon, Usage } from "./usage.js";

const QUARTERS = [0, 1, 2, 3];
const MEASURES: readonly [name: keyof Usage, title: string, unit: number, decimals: number][] = [
  ["memoryBytes", "Resident memory, MiB", 2 ** 20, 1],
  ["openFiles", "Open files", 1, 0],
  ["dataBytes", "Data folder, MiB", 2 ** 20, 2],
  ["logBytes", "Log, MiB", 2 ** 20, 2],
];

export interface Sample {
  /** How many had ended. */
  readonly jobs: number;
  /** In the order of the daemons. */
  readonly usages: readonly Usage[];
}

/** Peaks, since heaps and journals rise and fall: only a rising peak is growth. */
export function printGrowth(daemons: readonly Daemon[], samples: readonly Sample[]): void {
  const total = samples.at(-1)!.jobs;
  const quarters = QUARTERS.map((quarter) =>
    samples.filter(({ jobs }) => Math.ceil((jobs * QUARTERS.length) / total) === quarter + 1),
  );
  const spans = quarters.map((quarter) => `To job ${quarter.at(-1)!.jobs}`);
  for (const [measure, title, unit, decimals] of MEASURES) {
    const rows = daemons.map(({ name }, at) => {
      const peaks = quarters.map((quarter) => max(quarter, ({ usages }) => usages[at]![measure])! / unit);
      const growth = peaks.at(-1)! - max(peaks.slice(0, -1))!;
      return [name, ...[...peaks, growth].map((value) => value.toFixed(decimals))];
    });
    printTable([title, ...spans, "Last peak above the others"], rows);
  }
}

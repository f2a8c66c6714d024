import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type CommandLine, dataFiles, example, type Peers, tusker } from "../harness/index.js";
import { duckDbJob } from "./duckdb.js";
import type { Workload } from "./inputs.js";

export const contestantTitles = {
  tusker: "Tusker",
  hadoop: "Hadoop",
  spark: "Spark",
  duckdb: "DuckDB",
  sort: "GNU sort",
};
export type Contestant = keyof typeof contestantTitles;
export const contestants = Object.keys(contestantTitles) as Contestant[];

export interface Race {
  workload: Workload;
  input: string;
  peers: Peers | undefined;
}

export function canRun(contestant: Contestant, { workload, peers }: Race): boolean {
  if (contestant === "hadoop" || contestant === "spark") return peers !== undefined;
  return contestant !== "sort" || workload === "sort";
}

/** The whole command that leaves a contestant's answer in the folder `output`, which is not there yet. */
export async function prepareCommand(
  contestant: Contestant,
  { workload, input, peers }: Race,
  output: string,
): Promise<CommandLine> {
  if (contestant === "tusker") return tusker("run", example(workload), input, "-o", output);
  if (contestant === "hadoop" || contestant === "spark")
    return peers!.job(contestant, workload, input, output);
  await mkdir(output);
  const file = join(output, "result.tsv");
  if (contestant === "duckdb") return duckDbJob(workload, input, file);
  return ["env", "LC_ALL=C", "sort", "--buffer-size=2G", "-o", file, ...(await dataFiles(input))];
}

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { bestOf, dataFiles, digestFolder, fail, note, run, seconds } from "../harness/index.js";
import { type Contestant, canRun, prepareCommand, type Race } from "./contestants.js";

export interface RaceResult {
  seconds: Map<Contestant, number>;
  /** What the outputs were found to agree with, or that they did not. */
  check: string;
}

/** Times each contestant that can run the workload, and checks every output that any of them writes. */
export async function runRace(
  race: Race,
  chosen: readonly Contestant[],
  repeats: number,
  scratch: string,
): Promise<RaceResult> {
  const output = join(scratch, "output");
  const entrants = chosen.filter((contestant) => canRun(contestant, race));
  const answers: { contestant: Contestant; digest: string }[] = [];
  let hadoopParts: string | undefined;

  async function trial(contestant: Contestant): Promise<number> {
    const command = await prepareCommand(contestant, race, output);
    const elapsed = await seconds(() => run(command));
    note(`  ${contestant}: ${elapsed.toFixed(2)} s`);
    answers.push({ contestant, digest: await digestFolder(output, { sorted: contestant === "tusker" }) });
    if (contestant === "hadoop") hadoopParts ??= await hashParts(output);
    await rm(output, { recursive: true });
    return elapsed;
  }

  const best = await bestOf(
    repeats,
    entrants.map((contestant) => [contestant, () => trial(contestant)]),
  );
  const judge = entrants.includes("hadoop") ? "hadoop" : "duckdb";
  if (!entrants.includes(judge)) await trial(judge);

  const expected = answers.find(({ contestant }) => contestant === judge)!.digest;
  const faults = answers
    .filter(({ digest }) => digest !== expected)
    .map(({ contestant, digest }) => `${contestant} wrote ${digest}, but ${judge} wrote ${expected}.`);
  let agreement = judge === "hadoop" ? "Hadoop's records" : "DuckDB's records";

  if (hadoopParts !== undefined && entrants.includes("tusker")) {
    await run([...(await prepareCommand("tusker", race, output)), "--reducers", "2"]);
    if ((await hashParts(output)) !== hadoopParts) faults.push("two reducers did not write Hadoop's bytes.");
    agreement = "Hadoop's bytes";
  }
  for (const fault of faults) fail(`${race.workload}: ${fault}`);
  return { seconds: best, check: faults.length === 0 ? agreement : "WRONG" };
}

async function hashParts(folder: string): Promise<string> {
  const parts: string[] = [];
  for (const file of await dataFiles(folder)) {
    const hash = createHash("sha256");
    await pipeline(createReadStream(file), hash);
    parts.push(`${basename(file)} ${hash.digest("hex")}`);
  }
  return parts.join("\n");
}

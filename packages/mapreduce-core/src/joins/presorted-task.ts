import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FilePiece } from "../manifest.js";
import type { Run } from "../runs/run.js";
import { RunSet } from "../runs/run-set.js";
import type { Attempt } from "../task/attempt.js";
import { Mapper } from "../task/map/map-task.js";
import { reduceRuns } from "../task/reduce/reduce-task.js";
import type { UserContext } from "../task/user-code/user-context.js";
import { readerOf } from "./named-inputs.js";
import { PresortedRun } from "./presorted-run.js";

/**
 * A map-side join: maps the same part of every input, and merges and reduces them with no sort or
 * shuffle. Pairs pass through the scratch folder, because `reduce` pulls values and cannot await a file.
 */
export async function runPresortedTask(attempt: Attempt): Promise<void> {
  const pieces = attempt.manifest.splits[attempt.order.task.index]!;
  const pairs = await reduceRuns(attempt, async (context) => {
    const runs = new RunSet(attempt.mergeOptions(1));
    for (const [i, piece] of pieces.entries()) runs.addRun(i, await mapToRun(attempt, piece, context), true);
    return runs;
  });
  attempt.count("MAP_OUTPUT_RECORDS", pairs);
}

async function mapToRun(attempt: Attempt, piece: FilePiece, outer: UserContext): Promise<Run> {
  const { job, order, manifest, keyOrder } = attempt;
  const input = piece.source!;
  const path = join(order.scratchFolder, `input-${Object.keys(job.inputs!).indexOf(input)}`);
  const file = openSync(path, "w");
  try {
    const part = { input, index: order.task.index, count: manifest.splits.length };
    const run = new PresortedRun(part, keyOrder, (bytes) => writeFileSync(file, bytes));
    const { map: _, ...shared } = job;
    await new Mapper({ ...attempt, job: { ...shared, ...readerOf(job, input) } }, run, undefined, outer).run([
      piece,
    ]);
    return { path, start: 0, bytes: run.finish() };
  } finally {
    closeSync(file);
  }
}

import type { Merge } from "../../runs/merge.js";
import { RunSet } from "../../runs/run-set.js";
import { Shuffle } from "../../shuffle/shuffle.js";
import type { Attempt } from "../attempt.js";
import { TaskOutput } from "../output/task-output.js";
import { type PairSink, UserContext } from "../user-code/user-context.js";
import { Reducer } from "./reducer.js";

const SHUFFLE_SHARE_OF_PROGRESS = 1 / 3;

/** Without `reduce`, `setup` and `cleanup` were written for maps; they run here only for `combine`'s sake. */
const DISCARD: PairSink = { write() {} };

export async function runReduceTask(attempt: Attempt): Promise<void> {
  attempt.count("REDUCE_OUTPUT_RECORDS", await reduceRuns(attempt, () => fetchMapOutputs(attempt)));
}

/** Reduces the runs that `gather` gives once `setup` has run. Returns how many pairs were written. */
export async function reduceRuns(
  attempt: Attempt,
  gather: (context: UserContext) => Promise<RunSet>,
): Promise<number> {
  const { job } = attempt;
  const output = await TaskOutput.open(attempt);
  const context = new UserContext(attempt, job.reduce ? output.writer : DISCARD);
  await context.around(async () => {
    const runs = await gather(context);
    await readMerged(attempt, runs, (merge) => new Reducer(attempt, merge, output, context).run());
  });
  output.end();
  return output.writer.pairs;
}

/** The reading is the rest of the task's progress. */
export function readMerged(
  { reporter }: Attempt,
  runs: RunSet,
  use: (merge: Merge) => Promise<void>,
): Promise<void> {
  return runs.read((merge) => {
    reporter.measure = () =>
      SHUFFLE_SHARE_OF_PROGRESS + (1 - SHUFFLE_SHARE_OF_PROGRESS) * merge.fractionRead();
    return use(merge);
  });
}

export async function fetchMapOutputs(attempt: Attempt): Promise<RunSet> {
  const { manifest, order, reporter } = attempt;
  const runs = new RunSet(attempt.mergeOptions(1));
  const shuffle = new Shuffle({
    runs,
    maps: manifest.splits.length,
    partition: order.task.index,
    folder: order.scratchFolder,
    settings: manifest.settings,
    pool: attempt.shuffleMemory(),
    streams: attempt.connections.streams,
    mapOutputs: attempt.mapOutputs,
    onProgress: () => reporter.progressed(),
    onWaiting: (idle, unreachableMaps) => reporter.setWaiting(idle, unreachableMaps),
  });
  reporter.measure = () => SHUFFLE_SHARE_OF_PROGRESS * shuffle.fractionFetched();
  await shuffle.run();
  await runs.narrow();
  attempt.count("SHUFFLED_MAPS", manifest.splits.length);
  attempt.count("FAILED_SHUFFLE", shuffle.failures);
  attempt.count("REDUCE_SHUFFLE_BYTES", shuffle.bytes);
  attempt.count("SHUFFLE_REMOTE_BYTES", shuffle.transfer.bytes);
  attempt.count("SHUFFLE_REMOTE_MILLIS", Math.round(shuffle.transfer.busyMs));
  attempt.count("MERGED_MAP_OUTPUTS", runs.runsMerged);
  return runs;
}

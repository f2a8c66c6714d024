import { guardReduce } from "../bad-records/guard-reduce.js";
import { AFTER_ALL_KEYS } from "../formats/keyed-text.js";
import type { Job } from "../job/define-job.js";
import { CombineError, type Combiner } from "../records/combiner.js";
import type { Groups } from "../records/groups.js";
import { comparesEqual } from "../records/key-order.js";
import { Regrouped } from "../records/regrouped.js";
import { RunSet } from "../runs/run-set.js";
import { Shuffle } from "../shuffle/shuffle.js";
import type { Attempt } from "./attempt.js";
import { atKey, TaskFailure } from "./failure.js";
import { ReduceValues } from "./reduce-values.js";
import type { Reporter } from "./reporter.js";
import { TaskOutput } from "./task-output.js";
import { isThenable, type PairSink, UserContext } from "./user-context.js";

const SHUFFLE_SHARE_OF_PROGRESS = 1 / 3;

/** Without `reduce`, `setup` and `cleanup` were written for maps; they run here only for `combine`'s sake. */
const DISCARD: PairSink = { write() {} };

export async function runReduceTask(attempt: Attempt): Promise<void> {
  const { job, reporter } = attempt;
  const output = await TaskOutput.open(attempt);
  const context = new UserContext(attempt, job.reduce ? output.writer : DISCARD);
  await context.around(async () => {
    const runs = await fetchMapOutputs(attempt);
    await runs.read(async (merge) => {
      reporter.measure = () =>
        SHUFFLE_SHARE_OF_PROGRESS + (1 - SHUFFLE_SHARE_OF_PROGRESS) * merge.fractionRead();
      const groups = inGroups(merge, attempt);
      output.follow(groups);
      await new Reducer(attempt, groups, output, context).run();
      output.follow(AFTER_ALL_KEYS);
    });
  });
  output.end();
  attempt.count("REDUCE_OUTPUT_RECORDS", output.writer.pairs);
}

/** Pairs that are only copied each keep their own key, and `combine` never merges the keys of a group. */
function inGroups(merge: Groups, { job, keyOrder: { comparer, sameGroup } }: Attempt): Groups {
  if (job.reduce && sameGroup) return new Regrouped(merge, sameGroup);
  return comparer && (job.reduce || job.combine) ? new Regrouped(merge, comparesEqual(comparer)) : merge;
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

/** Turns merged groups into output, by `reduce`, by `combine`, or as they are. */
class Reducer {
  private keys = 0;
  private readonly attempt: Attempt;
  private readonly reporter: Reporter;
  private readonly groups: Groups;
  private readonly output: TaskOutput;
  private readonly context: UserContext;

  constructor(attempt: Attempt, groups: Groups, output: TaskOutput, context: UserContext) {
    this.attempt = attempt;
    this.reporter = attempt.reporter;
    this.groups = groups;
    this.output = output;
    this.context = context;
  }

  async run(): Promise<void> {
    const { attempt, groups } = this;
    const { reduce } = attempt.job;
    if (reduce) await this.reduceAll(guardReduce(reduce, attempt));
    else if (attempt.combiner) this.combineAll(attempt.combiner);
    else this.copyAll();
    attempt.count("REDUCE_INPUT_GROUPS", this.keys);
    attempt.count("REDUCE_INPUT_RECORDS", groups.valuesTaken);
  }

  private async reduceAll(reduce: NonNullable<Job["reduce"]>): Promise<void> {
    try {
      for (let pending = this.reduceKeys(reduce); pending; pending = this.reduceKeys(reduce)) await pending;
    } catch (error) {
      throw TaskFailure.of(error, atKey("reduce", this.groups.key()));
    }
  }

  /** Stops at the first call that returns a promise, and hands that back. */
  private reduceKeys(reduce: NonNullable<Job["reduce"]>): PromiseLike<unknown> | undefined {
    const { groups, context, reporter } = this;
    while (this.nextKey()) {
      const values = new ReduceValues(groups, reporter);
      const result = reduce(groups.key(), values, context);
      if (isThenable(result)) return closeAfter(result, values);
      values.close();
    }
    return undefined;
  }

  private combineAll(combiner: Combiner): void {
    const { groups, output } = this;
    while (this.nextKey()) {
      const folded = combiner.fold(groups);
      try {
        output.writer.writeWithKey(groups, folded);
      } catch (error) {
        throw new CombineError(groups.key(), error);
      }
    }
  }

  private copyAll(): void {
    const { groups, output } = this;
    while (this.nextKey()) {
      do output.writer.copyPair(groups);
      while (groups.hasValue());
    }
  }

  private nextKey(): boolean {
    this.output.endKey();
    this.reporter.tick();
    if (!this.groups.nextKey()) return false;
    this.keys++;
    return true;
  }
}

/** Apart from the loop, where a closure over `values` would slow synchronous jobs too. */
function closeAfter(result: PromiseLike<unknown>, values: ReduceValues): PromiseLike<void> {
  return result.then(() => values.close());
}

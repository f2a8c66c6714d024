import { guardReduce } from "../../bad-records/guard-reduce.js";
import { AFTER_ALL_KEYS } from "../../formats/text/keyed-text.js";
import type { Job } from "../../job/define-job.js";
import { CombineError, type Combiner } from "../../records/combiner.js";
import type { Groups } from "../../records/groups.js";
import { comparesEqual } from "../../records/key-order.js";
import { Regrouped } from "../../records/regrouped.js";
import type { Attempt } from "../attempt.js";
import { atKey, TaskFailure } from "../failure.js";
import type { TaskOutput } from "../output/task-output.js";
import type { Reporter } from "../reporter.js";
import { isThenable, type UserContext } from "../user-code/user-context.js";
import { HotKeyWatch } from "./hot-key-watch.js";
import { ReduceValues } from "./reduce-values.js";

/** Turns merged groups into output, by `reduce`, by `combine`, or as they are. */
export class Reducer {
  private keys = 0;
  private readonly attempt: Attempt;
  private readonly reporter: Reporter;
  private readonly groups: Groups;
  private readonly hotKeys: HotKeyWatch;
  private readonly output: TaskOutput;
  private readonly context: UserContext;

  constructor(attempt: Attempt, merge: Groups, output: TaskOutput, context: UserContext) {
    this.attempt = attempt;
    this.reporter = attempt.reporter;
    this.groups = inGroups(merge, attempt);
    this.hotKeys = new HotKeyWatch(this.groups);
    this.output = output;
    this.context = context;
  }

  async run(): Promise<void> {
    const { attempt, groups } = this;
    const { reduce } = attempt.job;
    this.output.follow(groups);
    if (reduce) await this.reduceAll(guardReduce(reduce, attempt));
    else if (attempt.combiner) this.combineAll(attempt.combiner);
    else this.copyAll();
    this.output.follow(AFTER_ALL_KEYS);
    attempt.count("REDUCE_INPUT_GROUPS", this.keys);
    attempt.count("REDUCE_INPUT_RECORDS", groups.valuesTaken);
    attempt.count("REDUCE_INPUT_VALUE_BYTES", groups.valueBytesShown);
    attempt.hotKeys.push(...this.hotKeys.list(attempt.order.task.index));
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
    this.hotKeys.endKey();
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

/** Pairs that are only copied each keep their own key, and `combine` never merges the keys of a group. */
function inGroups(merge: Groups, { job, keyOrder: { comparer, sameGroup } }: Attempt): Groups {
  if (job.reduce && sameGroup) return new Regrouped(merge, sameGroup);
  return comparer && (job.reduce || job.combine) ? new Regrouped(merge, comparesEqual(comparer)) : merge;
}

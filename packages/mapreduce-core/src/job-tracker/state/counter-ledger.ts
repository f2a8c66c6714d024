import {
  COUNTER_NAME_LENGTH_MAX,
  Counters,
  isBuiltIn,
  JOB_COUNTERS,
  USER_COUNTERS_MAX,
} from "../../counters.js";
import type { Counter } from "../../generated/job.js";
import { clip } from "../errors.js";
import type { Task } from "./task.js";

/** A job's counters. Each task counts once: a re-run's values replace those of the run before. */
export class CounterLedger {
  /** The JobTracker's own. */
  readonly #jobCounters = new Counters();
  /** A counter's column in the rows below, kept as its value. */
  readonly #columns = new Counters();
  readonly #totals: Counter[] = [];
  /** Bare numbers, because a job may have hundreds of thousands of rows. */
  readonly #rows = new Map<Task, number[]>();

  count(name: string, by = 1): void {
    this.#jobCounters.add(JOB_COUNTERS, name, by);
  }

  /** False if the job now has too many counters. */
  enter(task: Task, counters: readonly Counter[]): boolean {
    this.#rows.get(task)?.forEach((value, column) => {
      this.#totals[column]!.value -= value;
    });
    const row: number[] = [];
    this.#rows.set(task, row);
    for (const { group, name, value } of counters) {
      const column = this.#columnOf(
        clip(group, COUNTER_NAME_LENGTH_MAX),
        clip(name, COUNTER_NAME_LENGTH_MAX),
      );
      if (column === undefined) return false;
      row[column] = (row[column] ?? 0) + value;
      this.#totals[column]!.value += value;
    }
    return true;
  }

  /** What was last entered for the task. */
  of(task: Task): Counter[] {
    return (this.#rows.get(task) ?? []).flatMap((value, column) => ({ ...this.#totals[column]!, value }));
  }

  total(group: string, name: string): number {
    const column = this.#columns.find(group, name);
    return column ? this.#totals[column.value]!.value : 0;
  }

  list(): Counter[] {
    return [...this.#jobCounters.list(), ...this.#totals.map((counter) => ({ ...counter }))];
  }

  #columnOf(group: string, name: string): number | undefined {
    const known = this.#columns.find(group, name);
    if (known) return known.value;
    const userCounters = this.#totals.filter((counter) => !isBuiltIn(counter)).length;
    if (userCounters === USER_COUNTERS_MAX && !isBuiltIn({ group })) return undefined;
    this.#columns.add(group, name, this.#totals.length);
    return this.#totals.push({ group, name, value: 0 }) - 1;
  }
}

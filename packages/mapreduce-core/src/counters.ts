import type { Counter } from "./generated/job.js";
import type { CounterTable } from "./job/data.js";

/** Hadoop's group names. */
export const TASK_COUNTERS = "Map-Reduce Framework";
export const JOB_COUNTERS = "Job Counters";
export const FILE_SYSTEM_COUNTERS = "File System Counters";
/** The files of named outputs, and side files. */
export const FURTHER_FILES_COUNTER = "FURTHER_OUTPUT_FILES";

/** Counters travel in heartbeats, which must stay small. */
export const USER_COUNTERS_MAX = 120;
export const COUNTER_NAME_LENGTH_MAX = 128;

export const TOO_MANY_COUNTERS = `A job may have ${USER_COUNTERS_MAX} counters of its own. To count more things, emit them as keys.`;

export function isBuiltIn({ group }: Pick<Counter, "group">): boolean {
  return group === TASK_COUNTERS || group === JOB_COUNTERS || group === FILE_SYSTEM_COUNTERS;
}

/** `MAP_INPUT_RECORDS` reads "Map input records". A job's own names are left as they are. */
export function counterLabel(counter: Pick<Counter, "group" | "name">): string {
  if (!isBuiltIn(counter)) return counter.name;
  const words = counter.name.toLowerCase().replaceAll("_", " ");
  return words.replace(/^(hdfs|cpu|.)/, (start) => start.toUpperCase());
}

/** 0 for a counter that nothing has added to. */
export function counterValue(counters: readonly Counter[], group: string, name: string): number {
  return counters.find((counter) => counter.group === group && counter.name === name)?.value ?? 0;
}

/** Adds up counters of the same name. */
export function counterTable(counters: readonly Counter[]): CounterTable {
  const sums = new Counters();
  for (const { group, name, value } of counters) sums.add(group, name, value);
  return sums.table();
}

export class Counters {
  readonly #groups = new Map<string, Map<string, Counter>>();

  find(group: string, name: string): Counter | undefined {
    return this.#groups.get(group)?.get(name);
  }

  add(group: string, name: string, by: number): void {
    const counter = this.find(group, name);
    if (counter) {
      counter.value += by;
      return;
    }
    const names = this.#groups.get(group) ?? new Map<string, Counter>();
    this.#groups.set(group, names.set(name, { group, name, value: by }));
  }

  delete({ group, name }: Counter): void {
    const names = this.#groups.get(group);
    if (names?.delete(name) && names.size === 0) this.#groups.delete(group);
  }

  table(): CounterTable {
    const valuesOf = (names: Map<string, Counter>): Record<string, number> =>
      Object.fromEntries([...names].map(([name, { value }]) => [name, value]));
    return Object.fromEntries([...this.#groups].map(([group, names]) => [group, valuesOf(names)]));
  }

  list(): Counter[] {
    return [...this.#groups.values()].flatMap((names) =>
      [...names.values()].map((counter) => ({ ...counter })),
    );
  }
}

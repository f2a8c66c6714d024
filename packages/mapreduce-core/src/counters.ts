import type { Counter } from "./generated/job.js";

/** Hadoop's group names. */
export const TASK_COUNTERS = "Map-Reduce Framework";
export const JOB_COUNTERS = "Job Counters";

/** Counters travel in heartbeats, which must stay small. */
export const USER_COUNTERS_MAX = 120;
export const COUNTER_NAME_LENGTH_MAX = 128;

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

  list(): Counter[] {
    return [...this.#groups.values()].flatMap((names) =>
      [...names.values()].map((counter) => ({ ...counter })),
    );
  }
}

import {
  COUNTER_NAME_LENGTH_MAX,
  Counters,
  isBuiltIn,
  TOO_MANY_COUNTERS,
  USER_COUNTERS_MAX,
} from "../../counters.js";
import { excerpt, JobError } from "../../errors.js";
import type { Counter } from "../../generated/job.js";

/** The job's fault, and not that of the record which happened to come last. */
export class TooManyCountersError extends JobError {}

/** The counters that a job's code has named in one attempt. */
export class UserCounters {
  readonly #counters = new Counters();
  /** The earlier values of those changed since the checkpoint; undefined for one that is new. */
  #before: Map<Counter, number | undefined> | undefined;

  add(group: string, name: string, by: number): void {
    if (!Number.isFinite(by))
      throw new JobError(`A counter cannot grow by ${String(by)}. Give a finite number.`);
    const counter = this.#counters.find(group, name) ?? this.#create(group, name);
    if (this.#before?.has(counter) === false) this.#before.set(counter, counter.value);
    counter.value += by;
  }

  checkpoint(): void {
    if (this.#before?.size !== 0) this.#before = new Map();
  }

  /** Undoes all since the checkpoint. */
  rollBack(): void {
    for (const [counter, value] of this.#before ?? []) {
      if (value === undefined) this.#counters.delete(counter);
      else counter.value = value;
    }
  }

  list(): Counter[] {
    return this.#counters.list();
  }

  #create(group: string, name: string): Counter {
    for (const label of [group, name]) {
      if (typeof label === "string" && label.length <= COUNTER_NAME_LENGTH_MAX && label.isWellFormed())
        continue;
      throw new JobError(
        `A counter's group and name are text of up to ${COUNTER_NAME_LENGTH_MAX} characters, ` +
          `unlike the ${typeof label} ${excerpt(String(label), 40)}.`,
      );
    }
    if (isBuiltIn({ group }))
      throw new JobError(`The counter group "${group}" is Tusker's own. Choose another.`);
    if (this.#counters.list().length === USER_COUNTERS_MAX) throw new TooManyCountersError(TOO_MANY_COUNTERS);
    this.#counters.add(group, name, 0);
    const counter = this.#counters.find(group, name)!;
    this.#before?.set(counter, undefined);
    return counter;
  }
}

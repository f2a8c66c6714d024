import { JobError } from "../../errors.js";
import type { Value } from "../../job/data.js";
import type { Groups } from "../../records/groups.js";
import type { Reporter } from "../reporter.js";

type ValueSource = Pick<Groups, "hasValue" | "takeValue" | "skipValue">;
type Ticker = Pick<Reporter, "tick">;

/** The `values` of one call of `reduce`, decoded as they are pulled from the merge. */
export class ReduceValues implements IterableIterator<Value> {
  private readonly groups: ValueSource;
  private readonly reporter: Ticker;
  private exhausted = false;
  private closed = false;

  constructor(groups: ValueSource, reporter: Ticker) {
    this.groups = groups;
    this.reporter = reporter;
  }

  [Symbol.iterator](): this {
    // A second pass would see nothing, and give a wrong result without a word.
    if (this.exhausted) {
      throw new JobError(
        "A key's values can be read only once. To read them again, keep them: const all = [...values];",
      );
    }
    return this;
  }

  /** Jobs are not type-checked, and `undefined` would quietly be written as no value. */
  get length(): never {
    throw new JobError(
      "A key's values are a stream, and have no length. Count them in a loop, or use [...values].length.",
    );
  }

  next(): IteratorResult<Value> {
    if (this.closed)
      throw new JobError(
        "A key's values were read after its reduce had returned. Read them within the call.",
      );
    const done = !this.groups.hasValue();
    let value: Value;
    if (done) this.exhausted = true;
    else value = this.groups.takeValue();
    this.reporter.tick();
    // One object literal for both cases lets the compiler do without the object.
    return { value, done } as IteratorResult<Value>;
  }

  /** Passes over whatever `reduce` did not read. */
  close(): void {
    const { groups } = this;
    this.closed = true;
    while (groups.hasValue()) {
      groups.skipValue();
      this.reporter.tick();
    }
  }
}

import type { Key, Value } from "../job/data.js";
import type { Groups } from "./groups.js";

export type Combine = (a: Value, b: Value) => Value;

/** `combine` runs long after the `emit` that fed it, so its failure names a key, not a record. */
export class CombineError extends Error {
  readonly key: Key;

  constructor(key: Key, cause: unknown) {
    super("combine failed", { cause });
    this.key = key;
  }
}

/** The user's `combine`, with a count of what went in and came out. */
export class Combiner {
  readonly combine: Combine;
  valuesIn = 0;
  valuesOut = 0;

  constructor(combine: Combine) {
    this.combine = combine;
  }

  /** Folds all of the current key's values into one. */
  fold(groups: Groups): Value {
    const { combine } = this;
    let folded = groups.takeValue();
    this.valuesIn++;
    this.valuesOut++;
    while (groups.hasValue()) {
      const value = groups.takeValue();
      this.valuesIn++;
      try {
        folded = combine(folded, value);
      } catch (error) {
        throw new CombineError(groups.key(), error);
      }
    }
    return folded;
  }
}

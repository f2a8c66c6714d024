import type { Key, Value } from "../job/data.js";
import { readKey } from "./keys.js";
import { Memory } from "./memory.js";
import { readValue, valueEnd } from "./values.js";

const NOTHING = Memory.allocate(0);

export type KeyBytes = Pick<Groups, "keys" | "keyStart" | "keyEnd">;

/**
 * A cursor over keys in order, each with its values in input order. A sorted buffer is one, and so
 * is a merge of runs; spill, merge and reduce all read this.
 */
export abstract class Groups {
  /** The current key, which stays put until the next `nextKey`. */
  keys: Memory = NOTHING;
  keyStart = 0;
  keyEnd = 0;
  /** One or more of its values, end to end, which stay put until the next `nextValues`. */
  values: Memory = NOTHING;
  valuesStart = 0;
  valuesEnd = 0;
  /** How many values `takeValue` and `skipValue` have passed. */
  valuesTaken = 0;
  /** The size of all values so far. */
  valueBytesShown = 0;

  /** Moves to the next key and its first values. The key before must have been read to its end. */
  abstract nextKey(): boolean;
  /** Moves to more values of the current key. Once false, it stays false until `nextKey`. */
  abstract nextValues(): boolean;

  key(): Key {
    return readKey(this.keys, this.keyStart, this.keyEnd);
  }

  hasValue(): boolean {
    return this.valuesStart < this.valuesEnd || this.nextValues();
  }

  takeValue(): Value {
    const value = readValue(this.values, this.valuesStart);
    this.skipValue();
    return value;
  }

  skipValue(): void {
    this.valuesStart = valueEnd(this.values, this.valuesStart);
    this.valuesTaken++;
  }

  protected showValues(values: Memory, start: number, end: number): void {
    this.values = values;
    this.valuesStart = start;
    this.valuesEnd = end;
    this.valueBytesShown += end - start;
  }
}

import type { Context } from "./context.js";
import type { Key, Value } from "./data.js";

declare const resultType: unique symbol;

/** A job whose result is pairs of `K` and `V`. */
export interface Emits<K extends Key, V extends Value> {
  name?: string;
  readonly [resultType]?: readonly [K, V];
}

/** Lets TypeScript infer which `Fields` a job has, and what its `reduce` says that it emits. */
export type Reducing<K, V, OutK extends Key, OutV extends Value, Fields extends PropertyKey> = {
  /** `values` come in input order, and can be read once. */
  reduce?: (key: K, values: Iterable<V>, context: Context<OutK, OutV>) => unknown;
} & { [Field in Fields]?: unknown };

/** The result is what `reduce` emits, or without one what `map` does. */
export type Result<
  K extends Key,
  V extends Value,
  OutK extends Key,
  OutV extends Value,
  Fields,
> = "reduce" extends Fields ? Emits<OutK, OutV> : Emits<K, V>;

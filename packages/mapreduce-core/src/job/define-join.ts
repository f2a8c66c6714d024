import type { Context } from "./context.js";
import type { Key, Value } from "./data.js";
import type { Job, KeyOf, ValueOf } from "./define-job.js";
import type { Input } from "./inputs.js";

declare const pairType: unique symbol;

/** One of a job's named inputs, whose records become keys `K` with values `V`. */
export interface Source<K extends Key = Key, V extends Value = Value> {
  readonly input: Input<unknown>;
  readonly map?: Job["map"];
  readonly [pairType]?: readonly [K, V];
}

/** Gives a named input its format and its `map`, with the types and the default of a job's own. */
export function source<R, K extends Key = string, V extends Value = number>(
  input: Input<R>,
  map: (record: R, context: Context<K, V>) => unknown,
): Source<NoInfer<K>, NoInfer<V>>;
export function source<R>(input: Input<R>): Source<KeyOf<R>, ValueOf<R>>;
export function source(input: Input<unknown>, map?: Job["map"]): Source {
  return map ? { input, map } : { input };
}

export type Sources = Readonly<Record<string, Source>>;

/** Which keys are reduced: those that every input has, those that the first has, or all. */
export type JoinType = "inner" | "left" | "outer";

type KeyIn<S> = S extends Source<infer K> ? K : never;
type ValueIn<S> = S extends Source<Key, infer V> ? V : never;

/** A key's values from each input, in input order. */
export type Sides<Inputs extends Sources, Streamed> = {
  readonly [Name in keyof Inputs]: Name extends Streamed
    ? Iterable<ValueIn<Inputs[Name]>>
    : ValueIn<Inputs[Name]>[];
};

/** Keys of different types never match, so each input's must fit every other's. */
type WithOneKeyType<Inputs extends Sources> = {
  readonly [Name in keyof Inputs]: [KeyIn<Inputs[keyof Inputs]>] extends [KeyIn<Inputs[Name]>]
    ? unknown
    : "All inputs of a join must emit keys of one type.";
};

type NotForJoins =
  "input" | "inputs" | "map" | "combine" | "reduce" | "groupBy" | "join" | "setup" | "cleanup";

export interface Join<Inputs extends Sources, Streamed extends keyof Inputs>
  extends Omit<Job<never, KeyIn<Inputs[keyof Inputs]>>, NotForJoins> {
  inputs: Inputs & NoInfer<WithOneKeyType<Inputs>>;
  /** Defaults to `"inner"`. */
  type?: JoinType;
  /** The input whose values for one key may not fit in memory. They can then be read only once. */
  stream?: Streamed;
  reduce: (
    key: KeyIn<Inputs[keyof Inputs]>,
    sides: NoInfer<Sides<Inputs, Streamed>>,
    context: Context<Key, Value>,
  ) => unknown;
  setup?: (context: Omit<Context, "emit">) => unknown;
  cleanup?: (context: Omit<Context, "emit">) => unknown;
}

/** What sets a join apart from other jobs with named inputs. */
export interface JoinRules {
  readonly type: JoinType;
  readonly stream: string | undefined;
  readonly reduce: (
    key: Key,
    sides: Record<string, Iterable<Value>>,
    context: Context<Key, Value>,
  ) => unknown;
}

/** A job whose `reduce` gets a key's values from each of its inputs apart. */
export function defineJoin<Inputs extends Sources, Streamed extends keyof Inputs = never>(
  join: Join<Inputs, Streamed>,
): Job<never>;
export function defineJoin({
  type = "inner",
  stream,
  reduce,
  ...job
}: Partial<Record<keyof JoinRules, unknown>>): object {
  return { ...job, join: { type, stream, reduce } };
}

import type { Context } from "./context.js";
import type { Key, Value } from "./data.js";
import type { JoinRules, Source } from "./define-join.js";
import type { Reducing, Result } from "./emits.js";
import type { Input } from "./inputs.js";
import type { NamedOutput, Output } from "./outputs.js";
import type { Table } from "./table.js";

export type Direction = "asc" | "desc";

/** From 1 to the number of parts of a tuple `K`. */
type PartCount<K> = K extends readonly [...infer Leading, unknown]
  ? K["length"] | (number extends K["length"] ? never : PartCount<Leading>)
  : K extends readonly []
    ? never
    : K extends readonly unknown[]
      ? number
      : never;

/** At most one for each part of `K`. */
type Directions<K> = K extends readonly unknown[]
  ? number extends K["length"]
    ? readonly Direction[]
    : { readonly [Part in keyof K]?: Direction }
  : readonly [Direction];

/** TypeScript first checks a job without reading an inline `map`, while `K` is still its default. */
type OnceKnown<K, Exact, Loose> = string extends K ? Loose : Exact;

/** A job that reads records `R` and shuffles keys `K` with values `V`. */
export interface Job<R = unknown, K extends Key = Key, V extends Value = Value> {
  /** Defaults to the file's name. */
  name?: string;
  /** Defaults to `text()`. */
  input?: Input<R>;
  /** Left out, a record is emitted as it is: a pair as key and value, anything else as a key. */
  map?: (record: R, context: Context<K, V>) => unknown;
  /** In place of `input` and `map`: several of each, by name. The command line binds them as `NAME=PATH`. */
  inputs?: Readonly<Record<string, Source<K, V>>>;
  /** Says that the `inputs` are sorted and partitioned alike. Each map then reduces one part of them all. */
  presorted?: boolean;
  /** Set by `defineJoin`. */
  join?: JoinRules;
  /** Merges two values of one key. Must be associative, and may run any number of times. */
  combine?: (a: V, b: V) => NoInfer<V>;
  /** `values` come in input order, and can be read once. */
  reduce?: (key: K, values: Iterable<V>, context: Context<Key, Value>) => unknown;
  /** Chosen from the input's size if left out. With 0, what `map` emits is the output. */
  reducers?: number;
  /** Partitions and groups by this many leading parts of a tuple key. `reduce` gets a group's first key. */
  groupBy?: NoInfer<OnceKnown<K, PartCount<K>, number>>;
  /** The direction of each part of a key. A key that is no tuple has one part. */
  order?: NoInfer<OnceKnown<K, Directions<K>, readonly Direction[]>>;
  /** Orders keys as for `Array.sort`. Keys that compare equal are one key. */
  compare?: (a: NoInfer<K>, b: NoInfer<K>) => number;
  /** Says which reducer a key goes to, from 0. All keys of a group must go to the same one. */
  partition?: (key: NoInfer<K>, reducers: number) => number;
  /** Makes the part files follow one another in key order, at sizes evened out by a sample. */
  totalOrder?: boolean;
  /** Defaults to `textOutput()`. */
  output?: Output;
  /** Further outputs, for `context.emitTo`. */
  outputs?: readonly NamedOutput[];
  /** The tables that its functions look keys up in. Each task reads them before `setup`. */
  tables?: readonly Table[];
  /** Runs at the start of every task, map or reduce. */
  setup?: (context: Context<K, V>) => unknown;
  /** Runs at the end of every task, map or reduce, that has not failed. */
  cleanup?: (context: Context<K, V>) => unknown;
}

export type KeyOf<R> = R extends readonly [infer K extends Key, Value] ? K : R extends Key ? R : never;
export type ValueOf<R> = R extends readonly [Key, infer V extends Value] ? V : undefined;

/**
 * Gives a job its types. Keys are strings and values numbers, unless `map` says otherwise:
 * `map(line, { emit }: Context<[string, number], string>)`.
 */
export function defineJob<
  R = string,
  K extends Key = string,
  V extends Value = number,
  OutK extends Key = Key,
  OutV extends Value = Value,
  Fields extends Exclude<keyof Job, "inputs"> = "reduce",
>(
  job: Omit<Job<R, K, V>, "inputs" | "reduce"> &
    Required<Pick<Job<R, K, V>, "map">> &
    Reducing<K, V, OutK, OutV, Fields>,
): Job<R, K, V> & Result<K, V, OutK, OutV, Fields>;
export function defineJob<
  K extends Key = string,
  V extends Value = number,
  OutK extends Key = Key,
  OutV extends Value = Value,
  Fields extends Exclude<keyof Job, "input" | "map"> = "reduce",
>(
  job: Omit<Job<never, K, V>, "input" | "map" | "reduce"> &
    Required<Pick<Job<never, K, V>, "inputs">> &
    Reducing<K, V, OutK, OutV, Fields>,
): Job<never, K, V> & Result<K, V, OutK, OutV, Fields>;
export function defineJob<
  R = string,
  OutK extends Key = Key,
  OutV extends Value = Value,
  Fields extends Exclude<keyof Job, "map" | "inputs"> = "reduce",
>(
  job: Omit<Job<R, KeyOf<R>, ValueOf<R>>, "map" | "inputs" | "reduce"> &
    Reducing<KeyOf<R>, ValueOf<R>, OutK, OutV, Fields>,
): Job<R, KeyOf<R>, ValueOf<R>> & Result<KeyOf<R>, ValueOf<R>, OutK, OutV, Fields>;
export function defineJob(job: object): object {
  return job;
}

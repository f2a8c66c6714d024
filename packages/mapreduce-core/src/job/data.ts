/** What can be sorted and grouped. An array is a tuple, which sorts part by part. */
export type Key = string | number | bigint | boolean | null | Uint8Array | readonly Key[];

/**
 * What can travel with a key. `object` stands for plain objects and arrays of values: TypeScript
 * cannot tell an interface from a class, so `emit` refuses the rest when it runs.
 */
export type Value = string | number | bigint | boolean | null | undefined | object;

/** A record of a job's result. */
export type Pair = [key: Key, value: Value];

/** Each counter's value, by group and name. */
export type CounterTable = Record<string, Record<string, number>>;

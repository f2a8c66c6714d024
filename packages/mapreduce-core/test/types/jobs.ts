// Compiled, not run: each line states a type, or expects an error.
import { expectTypeOf } from "vitest";
import { type Context, defineJob, jsonl, keyValue } from "../../src/job/index.js";

defineJob({
  map(line, { emit }) {
    expectTypeOf(line).toEqualTypeOf<string>();
    emit(line, 1);
    // @ts-expect-error Values default to numbers.
    emit(line, "one");
    // @ts-expect-error Keys default to strings.
    emit(1, 1);
  },
  combine: (a, b) => a + b,
  reduce(key, values, { emit }) {
    expectTypeOf(key).toEqualTypeOf<string>();
    expectTypeOf(values).toEqualTypeOf<Iterable<number>>();
    emit([key, 1], { any: "value" });
  },
});

interface Reading {
  station: string;
  degrees: number;
}

defineJob({
  input: jsonl<Reading>(),
  async map(reading, { emit }: Context<[string, number], Reading>) {
    expectTypeOf(reading).toEqualTypeOf<Reading>();
    emit([reading.station, 2027], reading);
  },
  combine: (a, b) => (a.degrees > b.degrees ? a : b),
  async reduce(key, values) {
    expectTypeOf(key).toEqualTypeOf<[string, number]>();
    expectTypeOf(values).toEqualTypeOf<Iterable<Reading>>();
  },
});

defineJob({
  input: keyValue(),
  reduce(key, values) {
    expectTypeOf(key).toEqualTypeOf<string>();
    expectTypeOf(values).toEqualTypeOf<Iterable<string>>();
  },
});

defineJob({
  input: jsonl(),
  reduce(_, values, { emit }) {
    emit("count", [...values].length);
  },
});

// @ts-expect-error What `map` emits is what `reduce` takes.
defineJob({ map(_, __: Context<string, string>) {}, reduce(_, __: Iterable<number>) {} });

// @ts-expect-error `combine` returns what it takes.
defineJob({ map() {}, combine: (a, b) => `${a}${b}` });

// @ts-expect-error The record's type follows from `input`.
defineJob({ input: keyValue(), map(_: string) {} });

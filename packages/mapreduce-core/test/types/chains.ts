import { expectTypeOf } from "vitest";
import {
  type Context,
  defineJob,
  type Input,
  jsonl,
  type Key,
  keyValue,
  resultOf,
  table,
  type Value,
} from "../../src/job/index.js";

const counts = defineJob({ map: (line, { emit }) => emit(line, 1), combine: (a, b) => a + b });
expectTypeOf(resultOf(counts)).toEqualTypeOf<Input<[key: string, value: number]>>();

const sorted = defineJob({ input: keyValue() });
expectTypeOf(resultOf(sorted)).toEqualTypeOf<Input<[key: string, value: string]>>();

const annotated = defineJob({
  input: resultOf(counts),
  reduce: (word, all, { emit }: Context<number, string[]>) => emit([...all].length, [word]),
});
expectTypeOf(resultOf(annotated)).toEqualTypeOf<Input<[key: number, value: string[]]>>();

// Nothing says what this `reduce` emits, so it is not taken for what `map` does.
const unannotated = defineJob({ map() {}, reduce: (word, _, { emit }) => emit([word], true) });
expectTypeOf(resultOf(unannotated)).toEqualTypeOf<Input<[key: Key, value: Value]>>();

// @ts-expect-error One job's result is the next one's records.
defineJob({ input: resultOf(counts), map(_: [string, string]) {} });

// @ts-expect-error A misspelt field is still caught.
defineJob({ map() {}, reducer: 1 });

const users = table("users", { input: jsonl<{ id: number }>(), key: ({ id }) => id });
expectTypeOf(users.get(1)).toEqualTypeOf<{ id: number } | undefined>();
defineJob({ tables: [users] });

// @ts-expect-error A look-up takes the table's own type of key.
users.all("1");

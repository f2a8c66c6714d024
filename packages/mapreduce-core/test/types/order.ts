// Compiled, not run: each line states a type, or expects an error.
import { expectTypeOf } from "vitest";
import { type Context, defineJob, defineJoin, jsonl, keyValue, source, text } from "../../src/job/index.js";

function visit(_: string, __: Context<[user: string, time: number], string>) {}

defineJob({
  map: visit,
  groupBy: 1,
  order: ["asc", "desc"],
  partition(key, reducers) {
    expectTypeOf(key).toEqualTypeOf<[user: string, time: number]>();
    return key[1] % reducers;
  },
  compare: ([, a], [, b]) => a - b,
});

defineJob({ input: keyValue(), totalOrder: true, order: ["desc"], compare: (a, b) => a.localeCompare(b) });

// @ts-expect-error The key has two parts.
defineJob({ map: visit, order: ["asc", "desc", "asc"] });

// @ts-expect-error There are two directions.
defineJob({ map: visit, order: ["down"] });

// An inline `map` gives the key its type only after the other fields have been checked once.
defineJob({ map(_, __: Context<[string, number], string>) {}, groupBy: 1, order: ["asc", "desc"] });

// @ts-expect-error The key has two parts.
defineJob({ map: visit, groupBy: 3 });

// @ts-expect-error `compare` takes the keys that `map` emits.
defineJob({ map: visit, compare: (a: string, b: string) => a.localeCompare(b) });

// @ts-expect-error `compare` gives a number.
defineJob({ map() {}, compare: (a, b) => a < b });

interface Order {
  user: string;
  cents: number;
}

const users = source(keyValue());
const orders = source(jsonl<Order>(), (order, { emit }) => {
  expectTypeOf(order).toEqualTypeOf<Order>();
  emit(order.user, order.cents);
});
const wholeOrders = source(jsonl<Order>(), (order, { emit }: Context<string, Order>) =>
  emit(order.user, order),
);
const numbered = source(text(), (line, { emit }: Context<number, string>) => emit(line.length, line));

defineJoin({
  inputs: { users, orders, wholeOrders, inline: source(text(), (line, { emit }) => emit(line, 1)) },
  stream: "wholeOrders",
  type: "left",
  reduce(key, sides) {
    expectTypeOf(key).toEqualTypeOf<string>();
    expectTypeOf(sides.users).toEqualTypeOf<string[]>();
    expectTypeOf(sides.orders).toEqualTypeOf<number[]>();
    expectTypeOf(sides.inline).toEqualTypeOf<number[]>();
    expectTypeOf(sides.wholeOrders).toEqualTypeOf<Iterable<Order>>();
    // @ts-expect-error There is no such input.
    sides.payments;
  },
});

// @ts-expect-error A number would never match a string.
defineJoin({ inputs: { users, numbered }, reduce() {} });

// @ts-expect-error There is no such input.
defineJoin({ inputs: { users, orders }, stream: "payments", reduce() {} });

defineJob({
  inputs: { orders, lines: source(text(), (line, { emit }) => emit(line, 1)) },
  combine: (a, b) => a + b,
  reduce(key, values) {
    expectTypeOf(key).toEqualTypeOf<string>();
    expectTypeOf(values).toEqualTypeOf<Iterable<number>>();
  },
});

// @ts-expect-error Outside a join, all inputs emit values of one type.
defineJob({ inputs: { users, orders } });

// @ts-expect-error Each input has its own `map`.
defineJob({ inputs: { orders }, map() {} });

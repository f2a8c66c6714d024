import { expectTypeOf } from "vitest";
import { binary, csv, defineInput, defineJob, namedOutput, sequenceFileOutput } from "../../src/job/index.js";

interface Order {
  city: string;
  cents: string;
}

defineJob({ input: csv<Order>(), map: (row) => expectTypeOf(row).toEqualTypeOf<Order>() });

// @ts-expect-error CSV gives only strings.
csv<{ cents: number }>();

defineJob({
  input: binary<[string, number], Order>(),
  reduce(key, values) {
    expectTypeOf(key).toEqualTypeOf<[string, number]>();
    expectTypeOf(values).toEqualTypeOf<Iterable<Order>>();
  },
});

defineJob({
  input: defineInput({
    async *read({ size }) {
      yield size;
    },
  }),
  map: (size) => expectTypeOf(size).toEqualTypeOf<number>(),
});

const orders = namedOutput<number, Order>("orders");

defineJob({
  outputs: [orders],
  map(city, { emitTo }) {
    emitTo(orders, 1, { city, cents: "0" });
    // @ts-expect-error A named output has its own types.
    emitTo(orders, city, 1);
  },
});

// @ts-expect-error A SequenceFile's header names both classes.
sequenceFileOutput({ key: "text" });

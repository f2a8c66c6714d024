// Each order with its user's city, from lines of `user TAB city` and JSON Lines of orders:
//   tusker run reduce-side-join.ts cities=cities.tsv orders=orders/
import { defineJoin, jsonl, keyValue, source } from "tusker";

type Order = { user: string; cents: number };

export default defineJoin({
  inputs: {
    cities: source(keyValue()),
    orders: source(jsonl<Order>(), ({ user, cents }, { emit }) => emit(user, cents)),
  },
  stream: "orders",
  reduce(user, { cities, orders }, { emit }) {
    for (const cents of orders) for (const city of cities) emit(user, [city, cents]);
  },
});

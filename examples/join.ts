// Each user's city, number of orders and total spend, from JSON Lines files of users and of orders.
import { type Context, defineJob, jsonl } from "tusker";

type User = { user: string; city: string };
type Order = { user: string; cents: number };

export default defineJob({
  input: jsonl<User | Order>(),
  map(row, { emit }: Context<string, string | number>) {
    emit(row.user, "city" in row ? row.city : row.cents);
  },
  reduce(user, values, { emit }) {
    let city: string | undefined;
    let orders = 0;
    let cents = 0;
    for (const value of values) {
      if (typeof value === "string") {
        city = value;
      } else {
        orders++;
        cents += value;
      }
    }
    if (city !== undefined && orders > 0) emit(user, [city, orders, cents]);
  },
});

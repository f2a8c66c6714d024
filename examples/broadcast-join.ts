// Spend by city, from JSON Lines of orders and a table of users that is small enough for every task to hold.
//   tusker run broadcast-join.ts orders.jsonl                              reads ./users.jsonl
//   tusker run broadcast-join.ts orders.jsonl --files PATH#users.jsonl     reads it from elsewhere
import { defineJob, jsonl, table } from "tusker";

const users = table("users.jsonl", {
  input: jsonl<{ user: string; city: string }>(),
  key: (row) => row.user,
});

export default defineJob({
  tables: [users],
  input: jsonl<{ user: string; cents: number }>(),
  map({ user, cents }, { emit, count }) {
    const city = users.get(user)?.city;
    if (city === undefined) count("Orders", "Of an unknown user");
    else emit(city, cents);
  },
  combine: (a, b) => a + b,
});

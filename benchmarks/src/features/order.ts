import { join } from "node:path";
import { run, tusker } from "../harness/index.js";
import type { Bench, Feature } from "./feature.js";
import { onVisits, visits } from "./records.js";

const byUserAndTime = "emit([user, Number(ms)], Number(ms))";
const byTime = "emit(ms, user)";
const twoReducers = "reducers: 2";
const sumOfGaps = `let total = 0, last; for (const ms of times) { total += (ms - (last ?? ms)) % 7; last = ms; }`;

/** Both sides as earlier jobs leave them: sorted, in two parts. */
async function sortedSides(bench: Bench): Promise<[users: string, visits: string]> {
  const userLines = await bench.lines("users.tsv", (user) => `u${user}\t${bench.sample.word(2000)}`, 0.1);
  const sort = await bench.job(`t.defineJob({ input: t.keyValue(), ${twoReducers} })`);
  const sides: [string, string] = [join(bench.folder, "users"), join(bench.folder, "visits")];
  await run(tusker("run", sort, userLines, "-o", sides[0]));
  await run(tusker("run", sort, await visits(bench), "-o", sides[1]));
  return sides;
}

function joinOf(fields: string): string {
  return `t.defineJoin({
    inputs: { users: t.source(t.keyValue()), visits: t.source(t.keyValue()) },
    reduce(user, { users, visits }, { emit }) { for (const visit of visits) for (const city of users) emit(user, [city, visit]); },
    ${fields}
  })`;
}

const joinByHand = `t.defineJob({
  input: t.keyValue(),
  map: ([user, rest], { emit }) => emit(user, rest),
  reduce(user, values, { emit }) {
    const cities = [];
    for (const value of values) {
      if (value.includes("\\t")) for (const city of cities) emit(user, [city, value]);
      else cities.push(value);
    }
  },
})`;

function againstJoinByHand(fields: string): Feature["prepare"] {
  return async (bench) => {
    const [users, visits] = await sortedSides(bench);
    return {
      feature: [await bench.job(joinOf(fields)), `users=${users}`, `visits=${visits}`],
      plain: [await bench.job(joinByHand), users, visits],
    };
  };
}

export const orderFeatures: Feature[] = [
  {
    name: "secondary sort",
    against: "sorting each key's values in memory",
    prepare: onVisits(
      {
        emit: byUserAndTime,
        fields: `groupBy: 1, reduce([user], times, { emit }) { ${sumOfGaps} emit(user, total); }`,
      },
      {
        emit: "emit(user, Number(ms))",
        fields: `reduce(user, values, { emit }) {
          const times = [...values].sort((a, b) => a - b); ${sumOfGaps} emit(user, total);
        }`,
      },
    ),
  },
  {
    name: "descending part",
    against: "ascending",
    prepare: onVisits({ emit: byUserAndTime, fields: 'order: ["asc", "desc"]' }, { emit: byUserAndTime }),
  },
  {
    name: "partition",
    against: "the hash",
    prepare: onVisits(
      { emit: byTime, fields: `${twoReducers}, partition: (ms, reducers) => Number(ms) % reducers` },
      { emit: byTime, fields: twoReducers },
    ),
  },
  {
    name: "compare",
    against: "byte order",
    prepare: onVisits(
      { emit: byTime, fields: "compare: (a, b) => (a < b ? -1 : a > b ? 1 : 0)" },
      { emit: byTime },
    ),
  },
  {
    name: "total order",
    against: "the hash",
    prepare: onVisits(
      { emit: byTime, fields: `${twoReducers}, totalOrder: true` },
      { emit: byTime, fields: twoReducers },
    ),
  },
  {
    name: "reduce-side join",
    against: "one input, joined by hand",
    prepare: againstJoinByHand('stream: "visits"'),
  },
  {
    name: "map-side join",
    against: "one input, joined by hand",
    prepare: againstJoinByHand("presorted: true"),
  },
];

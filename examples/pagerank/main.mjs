// Runs PageRank until the ranks settle: node main.mjs LINKS FOLDER [TOLERANCE]
// LINKS has a line `FROM TO` for each link. With TUSKER_CLUSTER set, it runs on that cluster.
import { runJob } from "tusker";

const ROUNDS_MAX = 100;

const [links, folder, tolerance = "0.0001"] = process.argv.slice(2);
if (!links || !folder) throw new Error("Usage: node main.mjs LINKS FOLDER [TOLERANCE]");

// Two folders take turns as input and output.
const ranksAfter = (/** @type {number} */ round) => `${folder}/${round % 2 === 0 ? "even" : "odd"}`;

const start = await runJob(new URL("start.ts", import.meta.url), {
  inputs: [links],
  output: ranksAfter(0),
  overwrite: true,
});
const pages = start.counters.PageRank?.Pages ?? 0;

// No page has any rank yet, so the first round shares all of it out.
let stranded = 1;
let round = 0;
for (let change = Infinity; change > Number(tolerance) && round < ROUNDS_MAX; round++) {
  const { counters } = await runJob(new URL("round.ts", import.meta.url), {
    inputs: [ranksAfter(round)],
    output: ranksAfter(round + 1),
    overwrite: true,
    params: { pages, stranded },
  });
  stranded = counters.PageRank?.Stranded ?? 0;
  change = counters.PageRank?.Change ?? 0;
  console.error(`Round ${round + 1}: the ranks moved by ${change.toPrecision(2)}`);
}
console.log(ranksAfter(round));

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { defineJob } from "tusker";

/** A word count, which `params.kind` makes fail, wait to be killed or read a side file. */
export default defineJob({
  async setup({ params: { kind } }) {
    console.log(`This job is of the kind "${kind}".`);
    if (kind === "sideFile") readFileSync("side.txt");
    if (kind === "killed") await sleep(600_000);
  },
  map(line, { emit, params }) {
    if (params.kind === "failing") throw new Error("This job was meant to fail.");
    for (const word of line.split(" ")) emit(word, 1);
  },
  combine: (a, b) => a + b,
});

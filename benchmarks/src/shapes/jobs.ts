import type { Feature } from "../features/feature.js";
import { passOn, randomKey } from "./sources.js";

/** Two jobs on one input of 100-byte records. */
function shape(name: string, against: string, job: string, flags: readonly string[] = []): Feature {
  return {
    name,
    against,
    async prepare(bench) {
      const { sample } = bench;
      const input = await bench.lines("records.tsv", () => `${randomKey(sample)}\t${sample.padding(88)}`);
      return { feature: [await bench.job(job), input, ...flags], plain: [await bench.job(passOn()), input] };
    },
  };
}

export const jobShapes: Feature[] = [
  shape("async map", "a synchronous one", passOn("async")),
  shape("async reduce", "a synchronous one", passOn("", "async")),
  shape("200 reducers", "the default number", passOn(), ["--reducers", "200"]),
];

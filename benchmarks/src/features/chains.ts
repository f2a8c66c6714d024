import type { Feature } from "./feature.js";
import { visits } from "./records.js";

const MAP = 'map(line, { emit }) { const [user, , ms] = line.split("\\t"); emit(user, Number(ms)); }';
const SUM = "combine: (a, b) => a + b";

function comparing(feature: string, plain: string): Feature["prepare"] {
  return async (bench) => {
    const input = await visits(bench);
    return { feature: [await bench.job(feature), input], plain: [await bench.job(plain), input] };
  };
}

export const chainFeatures: Feature[] = [
  {
    name: "chain, with every record passed on",
    against: "the same in one job",
    prepare: comparing(
      `[t.defineJob({ ${MAP}, reducers: 0 }), t.defineJob({ ${SUM} })]`,
      `t.defineJob({ ${MAP}, ${SUM} })`,
    ),
  },
  {
    name: "map-only",
    against: "the same pairs, sorted",
    outputsDiffer: true,
    prepare: comparing(`t.defineJob({ ${MAP}, reducers: 0 })`, `t.defineJob({ ${MAP} })`),
  },
];

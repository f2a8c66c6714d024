import type { Bench, Feature } from "./feature.js";

/** Lines of a user, a page and a number of milliseconds. */
export function visits(bench: Bench): Promise<string> {
  const { sample, bytes } = bench;
  return bench.lines("visits.tsv", () => {
    const user = sample.between(0, Math.ceil(bytes / 2000));
    return `u${user}\t${sample.word(2000)}\t${sample.between(100_000, 999_999)}`;
  });
}

/** Compares two jobs on {@link visits}. In each, `emit` is a call of emit with `user`, `page` and `ms`. */
export function onVisits(feature: VisitsJob, plain: VisitsJob): Feature["prepare"] {
  return async (bench) => {
    const input = await visits(bench);
    return {
      feature: [await bench.job(sourceOf(feature)), input],
      plain: [await bench.job(sourceOf(plain)), input],
    };
  };
}

interface VisitsJob {
  readonly emit: string;
  readonly fields?: string;
}

function sourceOf({ emit, fields = "" }: VisitsJob): string {
  const map = `map(line, { emit }) { const [user, page, ms] = line.split("\\t"); ${emit}; }`;
  return `t.defineJob({ ${map}, ${fields} })`;
}

const sum = "combine: (a, b) => a + b";

function sumOver(pageAndMs: string): string {
  return `reduce(user, values, { emit }) {
    let total = 0;
    for (const value of values) { const ${pageAndMs}; total += page.length + Number(ms); }
    emit(user, total);
  }`;
}

export const recordFeatures: Feature[] = [
  {
    name: "tuple keys",
    against: "the parts joined by a tab",
    ratioMax: 2,
    prepare: onVisits(
      { emit: "emit([user, page], 1)", fields: sum },
      { emit: 'emit(user + "\\t" + page, 1)', fields: sum },
    ),
  },
  {
    name: "tuple keys, all distinct",
    against: "the parts joined by a tab",
    ratioMax: 2,
    prepare: onVisits({ emit: "emit([user, Number(ms)], page)" }, { emit: 'emit(user + "\\t" + ms, page)' }),
  },
  {
    name: "object values",
    against: "a string that is split again",
    ratioMax: 2,
    prepare: onVisits(
      { emit: "emit(user, { page, ms: Number(ms) })", fields: sumOver("{ page, ms } = value") },
      { emit: 'emit(user, page + "\\t" + ms)', fields: sumOver('[page, ms] = value.split("\\t")') },
    ),
  },
  {
    name: "object values, all read",
    against: "a string that is not taken apart",
    ratioMax: 2,
    outputsDiffer: true,
    prepare: onVisits(
      { emit: "emit(user, { user, page, ms })", fields: sumOver("{ page, ms } = value") },
      { emit: "emit(user, line)", fields: sumOver("page = value, ms = 0") },
    ),
  },
];

import type { Feature } from "./feature.js";
import { visits } from "./records.js";

const ALLOW = ["--max-bad-records", "100000000"];

/** Sums each user's milliseconds. `check` is a statement that comes first, and may use `user`, `ms` and `context`. */
function sumAfter(check: string): string {
  return `t.defineJob({
    map(line, context) { const [user, , ms] = line.split("\\t"); ${check}; context.emit(user, Number(ms)); },
    combine: (a, b) => a + b,
  })`;
}

function compare(check: string, plainCheck: string, flags: readonly string[]): Feature["prepare"] {
  return async (bench) => {
    const input = await visits(bench);
    return {
      feature: [await bench.job(sumAfter(check)), input, ...flags],
      plain: [await bench.job(sumAfter(plainCheck)), input],
    };
  };
}

export const badRecordFeatures: Feature[] = [
  { name: "--max-bad-records, none bad", against: "no option", ratioMax: 2, prepare: compare("", "", ALLOW) },
  {
    name: "--max-bad-records, 1% bad",
    against: "a map that passes over them",
    outputsDiffer: true,
    prepare: compare('if (ms.endsWith("00")) throw new Error("bad")', 'if (ms.endsWith("00")) return', ALLOW),
  },
  {
    name: "tracing after a crash",
    against: "a retry after an error",
    prepare: compare(
      "if (context.task.attempt === 0) process.exit(1)",
      'if (context.task.attempt === 0) throw new Error("once")',
      [],
    ),
  },
  {
    name: "a counter for each record",
    against: "no counter",
    ratioMax: 2,
    prepare: compare('context.count("first digit", ms[0])', "", []),
  },
];

export const STARTER_JOB = "job.ts";

const JOB = `// Counts words. To run it: tusker run job.ts sample.txt
import { type Context, defineJob, text } from "tusker";

export default defineJob({
  input: text(),
  // Context<key, value> says what map emits, and so what combine and reduce take.
  map(line, { emit }: Context<string, number>) {
    for (const word of line.toLowerCase().match(/[\\p{L}\\p{N}]+/gu) ?? []) emit(word, 1);
  },
  combine: (a, b) => a + b,
});
`;

const SAMPLE = "One word, then another word.\nThen one more.\n";

const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  target: "es2023",
  module: "preserve",
  allowImportingTsExtensions: true,
  skipLibCheck: true,
};

/** A new project's files, by name. `types` is where Tusker's are, for a project that has not installed it. */
export function starterFiles(types: string | undefined): Record<string, string> {
  const compilerOptions = { ...COMPILER_OPTIONS, paths: types && { tusker: [types] } };
  return {
    [STARTER_JOB]: JOB,
    "sample.txt": SAMPLE,
    "tsconfig.json": `${JSON.stringify({ compilerOptions }, undefined, 2)}\n`,
  };
}

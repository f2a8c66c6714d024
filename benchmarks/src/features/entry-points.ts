import { pathToFileURL } from "node:url";
import { checkoutPath, tusker } from "../harness/index.js";
import type { Feature } from "./feature.js";
import { visits } from "./records.js";

const SUM = `t.defineJob({
  map(line, { emit }) { const [user, , ms] = line.split("\\t"); emit(user, Number(ms)); },
  combine: (a, b) => a + b,
})`;

const PROGRAM = `import { runJob } from "${pathToFileURL(checkoutPath("apps/cluster/dist/index.js"))}";
const [job, input, output] = process.argv.slice(1);
await runJob(job, { inputs: [input], output });`;

const sameJob = {
  against: "tusker run on the file",
  async prepare(bench) {
    const args = [await bench.job(SUM), await visits(bench)];
    return { feature: args, plain: args };
  },
} satisfies Partial<Feature>;

export const entryPointFeatures: Feature[] = [
  {
    ...sameJob,
    name: "standard input",
    command: ([job, input], output) => [
      "sh",
      "-c",
      'cat "$0" | "$@"',
      input!,
      ...tusker("run", job!, "-", "-o", output),
    ],
  },
  {
    ...sameJob,
    name: "runJob",
    command: (args, output) => [process.execPath, "--input-type=module", "--eval", PROGRAM, ...args, output],
  },
  { ...sameJob, name: "tusker check", outputsDiffer: true, command: (args) => tusker("check", ...args) },
];

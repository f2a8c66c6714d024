import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isGeneratorFunction } from "node:util/types";
import { linkSteps, STEP_EXPORT } from "../../chain/steps.js";
import { JobError } from "../../errors.js";
import { checkFormats, isInput, isNamedOutputs, isOutput } from "../../formats/check-formats.js";
import type { Job } from "../../job/define-job.js";
import type { TableDefinition } from "../../job/table.js";
import { JOB_FILES } from "../../job-folder.js";
import { areSources, checkInputFields } from "../../joins/named-inputs.js";
import { checkOrderFields } from "../../order/order-fields.js";
import { isPlainObject } from "../../records/types.js";

type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

// What a generator yields would be lost without a word.
const FUNCTION: Rule = [
  (value) => typeof value === "function" && !isGeneratorFunction(value),
  "a function, and not a generator",
];

const BOOLEAN: Rule = [(value) => typeof value === "boolean", "true or false"];

const FIELDS: Readonly<Record<keyof Job, Rule>> = {
  name: [(value) => typeof value === "string", "a string"],
  input: [isInput, "the result of calling a format, such as text() or jsonl()"],
  map: FUNCTION,
  inputs: [
    (value) => areSources(value, FUNCTION[0]),
    "an object such as { users: source(keyValue(), map) }, whose names are words that start with a letter",
  ],
  presorted: BOOLEAN,
  join: [
    (value) => isPlainObject(value) && FUNCTION[0](value.reduce),
    'made by defineJoin, with a function as "reduce"',
  ],
  combine: FUNCTION,
  reduce: FUNCTION,
  reducers: [(value) => Number.isSafeInteger(value) && (value as number) >= 0, "a whole number, 0 or more"],
  groupBy: [
    (value) => Number.isSafeInteger(value) && (value as number) > 0,
    "a number of key parts, 1 or more",
  ],
  order: [
    (value) => Array.isArray(value) && value.every((part) => part === "asc" || part === "desc"),
    'an array with "asc" or "desc" for each part of the key',
  ],
  compare: FUNCTION,
  partition: FUNCTION,
  totalOrder: BOOLEAN,
  output: [isOutput, "the result of calling an output format, such as csvOutput()"],
  outputs: [isNamedOutputs, "an array of the results of namedOutput()"],
  tables: [
    (value) =>
      Array.isArray(value) &&
      value.every(
        (table) => typeof table?.file === "string" && FUNCTION[0](table.key) && isInput(table.input),
      ),
    "an array of the results of table(file, { input, key })",
  ],
  setup: FUNCTION,
  cleanup: FUNCTION,
};

/** The job that a bundle is for. */
export async function loadJob(jobFolder: string): Promise<Job> {
  const { jobs, step } = await loadChain(jobFolder);
  return jobs[step]!;
}

/** Runs a job's bundle. A single job is a chain of one. */
export async function loadChain(jobFolder: string): Promise<{ jobs: Job[]; step: number }> {
  const bundle = await import(pathToFileURL(join(jobFolder, JOB_FILES.bundle)).href);
  // TypeScript's CommonJS output has the default export one level down.
  const exported: unknown = bundle.default?.__esModule ? bundle.default.default : bundle.default;
  return { jobs: await validChain(exported), step: bundle[STEP_EXPORT] ?? 0 };
}

/** Checks at run time what the types promise, since `run` does not type-check. */
export async function validChain(exported: unknown): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const job of Array.isArray(exported) && exported.length > 0 ? exported : [exported])
    jobs.push(await validJob(job));
  return linkSteps(jobs);
}

async function validJob(job: unknown): Promise<Job> {
  if (!isPlainObject(job)) {
    throw new JobError(
      "The file's default export is not a job. End it with: export default defineJob({ … })",
    );
  }
  for (const [field, value] of Object.entries(job)) {
    if (!Object.hasOwn(FIELDS, field)) {
      throw new JobError(`A job has no field "${field}". Its fields are ${Object.keys(FIELDS).join(", ")}.`);
    }
    const [accepts, expected] = FIELDS[field as keyof Job];
    if (value !== undefined && !accepts(value)) throw new JobError(`A job's "${field}" must be ${expected}.`);
  }
  checkOrderFields(job);
  checkInputFields(job);
  await checkFormats(job);
  for (const { input } of Object.values((job as Job).inputs ?? {})) await checkFormats({ input });
  for (const { input } of (job.tables ?? []) as TableDefinition[]) await checkFormats({ input });
  return job;
}

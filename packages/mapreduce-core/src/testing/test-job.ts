import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseSideFile } from "../client/inputs/side-files.js";
import { counterTable } from "../counters.js";
import { JobError } from "../errors.js";
import type { Counter } from "../generated/job.js";
import type { Pair } from "../job/data.js";
import type { Job } from "../job/define-job.js";
import type { TableDefinition } from "../job/table.js";
import { paramsOf } from "../params.js";
import { TableIndex } from "../tables/table-index.js";
import { explainFailure, TaskFailure } from "../task/failure.js";
import { validChain } from "../task/user-code/load-job.js";
import { overArrays } from "./array-input.js";
import { runInProcess } from "./in-process.js";
import type { TestOptions, TestRecords, TestResult } from "./types.js";

/** Tests take turns, as a process's tasks do: they share the sort buffer, and may share a job's tables. */
let previousTest: Promise<unknown> = Promise.resolve();

/** Runs a job or a chain on arrays, with the engine's own tasks, in this process. */
export function testJob(job: unknown, records: TestRecords, options: TestOptions = {}): Promise<TestResult> {
  const test = previousTest.then(() => runTest(job, records, options));
  previousTest = test.catch(() => {});
  return test;
}

async function runTest(exported: unknown, first: TestRecords, options: TestOptions): Promise<TestResult> {
  const { maps = 1, reducers = 1, tables = {} } = options;
  if (!Number.isSafeInteger(maps) || maps < 1 || !Number.isSafeInteger(reducers) || reducers < 0)
    throw new JobError("testJob takes 1 or more maps and 0 or more reducers, as whole numbers.");
  const jobs = await validChain(exported);
  const folder = await mkdtemp(join(tmpdir(), "tusker-"));
  const counters: Counter[] = [];
  let records = first;
  try {
    for (const [step, job] of jobs.entries()) {
      fillTables(job, tables);
      const result = await runInProcess({
        ...overArrays(job, records, maps),
        reducers: Math.max(job.presorted || job.join ? 1 : 0, job.reducers ?? reducers),
        params: paramsOf(options.params),
        isLast: step === jobs.length - 1,
        folder: join(folder, String(step)),
      });
      records = result.records;
      counters.push(...result.counters);
    }
    return { records: records as Pair[], counters: counterTable(counters) };
  } catch (error) {
    const { cause } = TaskFailure.of(error, { where: "" });
    throw new JobError(explainFailure(error, undefined).message, { cause });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function fillTables(job: Job, rowsByName: NonNullable<TestOptions["tables"]>): void {
  for (const table of (job.tables ?? []) as readonly TableDefinition[]) {
    const { name } = parseSideFile(table.file);
    const rows = rowsByName[name];
    if (!Array.isArray(rows))
      throw new JobError(`Give testJob the rows of each table: { tables: { "${name}": […] } }`);
    const index = new TableIndex(name);
    for (const row of rows) index.add(table.key(row), row);
    table.loaded = index;
  }
}

/** What an exported job carries with it, to run under Hadoop Streaming or Spark's `pipe`. */
import { JobError } from "../../errors.js";
import type { Job } from "../../job/define-job.js";
import type { Params } from "./host-context.js";
import { mapStage } from "./map-stage.js";
import { obstaclesIn } from "./portability.js";
import { combineStage, reduceStage } from "./sorted-stages.js";
import { STDOUT, writeAll } from "./standard-streams.js";

/** What the stage `describe` prints, as JSON. */
export interface ExportedDescription {
  readonly obstacles: readonly string[];
  /** If the job says. With 0 it is map-only. */
  readonly reducers: number | undefined;
}

function describe(job: Job): void {
  const description: ExportedDescription = {
    obstacles: obstaclesIn(job),
    reducers: job.reducers,
  };
  writeAll(STDOUT, Buffer.from(`${JSON.stringify(description)}\n`));
}

const STAGES = new Map<string, (job: Job, params: Params) => Promise<void> | void>([
  ["map", (job, params) => mapStage(job, params, false)],
  ["map --numbered", (job, params) => mapStage(job, params, true)],
  ["combine", combineStage],
  ["reduce", reduceStage],
  ["describe", describe],
]);

/** Runs the stage that the command line names, and exits: a job may have left a connection open. */
export async function runStage(load: () => Promise<{ default: unknown }>, params: Params): Promise<never> {
  const stage = STAGES.get(process.argv.slice(2).join(" "));
  if (!stage) return exit(2, `Name a stage: ${[...STAGES.keys()].join(", ")}.\n`);
  // What the job logs must not pass for records.
  Object.defineProperty(process, "stdout", { value: process.stderr });
  try {
    const exported = (await load()).default as Job & { __esModule?: true; default: Job };
    await stage(exported.__esModule ? exported.default : exported, params);
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    return exit(1, `${error.message}\n`);
  }
  return exit(0, "");
}

async function exit(code: number, message: string): Promise<never> {
  await new Promise((written) => process.stderr.write(message, written));
  process.exit(code);
}

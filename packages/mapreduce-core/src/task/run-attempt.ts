import { runPresortedTask } from "../joins/presorted-task.js";
import type { StreamingJob } from "../streaming/streaming-job.js";
import { loadTables } from "../tables/load-tables.js";
import { type Attempt, type AttemptSupplies, startAttempt } from "./attempt.js";
import { countProcessUse } from "./attempt-counters.js";
import { runMapTask } from "./map/map-task.js";
import { runReduceTask } from "./reduce/reduce-task.js";
import type { TaskResult } from "./umbilical.js";
import { jobOfTask } from "./user-code/job-of-task.js";

/** Runs one attempt of a job that has been loaded. */
export async function runAttempt(supplies: AttemptSupplies): Promise<TaskResult> {
  const cpuBefore = process.cpuUsage();
  const { job, manifest, order } = supplies;
  const attempt = startAttempt({ ...supplies, job: jobOfTask(job, manifest, order.task) });
  if (job.tables) await loadTables(attempt);
  let outputChecksum = 0;
  if (manifest.streaming) outputChecksum = await runStreamingTask(attempt, manifest.streaming);
  else if (attempt.job.presorted) await runPresortedTask(attempt);
  else if (order.task.kind === "map") outputChecksum = await runMapTask(attempt);
  else await runReduceTask(attempt);
  const failure = attempt.guard?.close();
  await attempt.files.close();
  countProcessUse(attempt.counters, cpuBefore);
  if (attempt.combiner) {
    attempt.count("COMBINE_INPUT_RECORDS", attempt.combiner.valuesIn);
    attempt.count("COMBINE_OUTPUT_RECORDS", attempt.combiner.valuesOut);
  }
  return {
    counters: [...attempt.counters.list(), ...attempt.userCounters.list()],
    outputChecksum,
    hotKeys: attempt.hotKeys,
    failure,
  };
}

async function runStreamingTask(attempt: Attempt, job: StreamingJob): Promise<number> {
  const { StreamingTask } = await import("../streaming/streaming-task.js");
  return new StreamingTask(attempt, job).run();
}

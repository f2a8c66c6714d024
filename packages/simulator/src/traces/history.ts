import type { JobRecord } from "@tusker/mapreduce-core/job-tracker";
import { max, min } from "d3-array";
import type { Trace } from "./trace.js";

/** The jobs that succeeded, with their owners and the times that their winning attempts took. */
export function traceOfHistory(records: readonly JobRecord[]): Trace {
  const succeeded = records.filter(({ status }) => status.state === "SUCCEEDED");
  const startMs = min(succeeded, ({ status }) => status.submittedMs)!;
  return succeeded.map(({ status: { name, user, queue, priority, submittedMs }, attempts }) => {
    const winners = attempts.filter(({ state }) => state === "succeeded").sort((a, b) => a.index - b.index);
    const maps = winners.filter(({ kind }) => kind === "map");
    const mapsDoneMs = max(maps, ({ finishedMs }) => finishedMs) ?? 0;
    const work = {
      maps: maps.map(({ inputBytes, startedMs, finishedMs }) => ({
        bytes: inputBytes,
        ms: finishedMs - startedMs,
      })),
      reduceMs: winners
        .filter(({ kind }) => kind === "reduce")
        .map(({ startedMs, finishedMs }) => Math.max(0, finishedMs - Math.max(startedMs, mapsDoneMs))),
    };
    return { name, user, queue, priority, submitMs: submittedMs - startMs, work };
  });
}

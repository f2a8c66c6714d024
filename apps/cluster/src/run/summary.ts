import { REJECTED_FOLDER } from "@tusker/filesystem";
import {
  BAD_RECORD_COUNTERS,
  counterValue,
  FURTHER_FILES_COUNTER,
  isBuiltIn,
  type JobStatus,
  type PhaseStatus,
  type SkewingKey,
  skewingKeys,
  TASK_COUNTERS,
} from "@tusker/mapreduce-core";
import { amount, digits, seconds } from "../figures.js";
import { printable } from "../output.js";

/** A few lines on a job that succeeded: what went in and came out, and the job's own counters. */
export function summarise(status: JobStatus, output: string | undefined, isLast = true): string {
  const { name, maps, reduces, counters, submittedMs, finishedMs } = status;
  const builtIn = (counter: string): number => counterValue(counters, TASK_COUNTERS, counter);
  const written = builtIn(reduces!.total > 0 ? "REDUCE_OUTPUT_RECORDS" : "MAP_OUTPUT_RECORDS");
  const own = counters.filter((counter) => !isBuiltIn(counter));
  return [
    `${name}: ${amount(builtIn("MAP_INPUT_RECORDS"), "record")} in, ${digits(written)} out${output && isLast ? ` to ${output}` : ""}` +
      ` (${amount(maps!.total, "map")}, ${amount(reduces!.total, "reducer")}, ${seconds(finishedMs - submittedMs)})`,
    ...tolerated(maps!, "map"),
    ...tolerated(reduces!, "reducer"),
    ...setAside(builtIn(BAD_RECORD_COUNTERS.map), "bad record", output),
    ...setAside(builtIn(BAD_RECORD_COUNTERS.reduce), "reduce group", output),
    ...skewingKeys(status).map(hotKey),
    ...notKept(output === undefined ? builtIn(FURTHER_FILES_COUNTER) : 0),
    ...own.map(({ group, name, value }) => `  ${printable(group)} / ${printable(name)}: ${digits(value)}`),
  ].join("\n");
}

function tolerated({ failed, total }: PhaseStatus, noun: string): string[] {
  if (failed === 0) return [];
  return [
    `  The output is incomplete: ${digits(failed)} of ${amount(total, noun)} failed, which the job tolerates.`,
  ];
}

function setAside(count: number, noun: string, output: string | undefined): string[] {
  const where =
    output === undefined ? ", and listed above" : ` in ${output.replace(/\/$/, "")}/${REJECTED_FOLDER}`;
  return count === 0 ? [] : [`  ${amount(count, noun)} set aside${where}`];
}

function hotKey({ key, shareOfValues, shareOfBytes, millis, reducer }: SkewingKey): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return (
    `  Hot key ${printable(key)}: ${percent(shareOfValues)} of the reducers' values and ${percent(shareOfBytes)} of their bytes, ` +
    `${seconds(millis)} in reducer ${reducer}. To spread it, add combine, or divide the key.`
  );
}

function notKept(files: number): string[] {
  return files === 0
    ? []
    : [`  ${amount(files, "file")} of named outputs or side files not kept. Add -o to keep them.`];
}

import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { inspect } from "node:util";
import { RpcError } from "@tusker/rpc";
import { excerpt, JobError } from "../errors.js";
import type { Failure } from "../generated/job.js";
import type { Key } from "../job/data.js";
import { JOB_FILES } from "../job-folder.js";
import { CombineError } from "../records/combiner.js";
import { showKey } from "../records/show-key.js";
import { damagedMapOf } from "../shuffle/map-output-names.js";
import { describeFullDisk, isDiskFull, isMachineFault } from "./machine-faults.js";
import type { TaskOrder } from "./umbilical.js";
import { TooManyCountersError } from "./user-code/user-counters.js";

const FRAMES_SHOWN_MAX = 5;
const CAUSE_LENGTH_MAX = 4000;

export interface Circumstances {
  /** Such as `in map, at a.txt, line 3`. */
  readonly where: string;
  readonly record?: string;
  /** Set if the failure lies with one record or key, which trying again is unlikely to cure. */
  readonly culprit?: string;
  /** Lines on what the user can do next. */
  readonly advice?: readonly string[];
}

/** An error, with what the task was doing when it was thrown. */
export class TaskFailure extends Error {
  readonly circumstances: Circumstances;

  private constructor(cause: unknown, circumstances: Circumstances) {
    super(circumstances.where, { cause });
    this.circumstances = circumstances;
  }

  /** An error that already knows its circumstances keeps them. */
  static of(error: unknown, circumstances: Circumstances): TaskFailure {
    if (error instanceof TaskFailure) return error;
    if (error instanceof CombineError) return new TaskFailure(error.cause, atKey("combine", error.key));
    return new TaskFailure(error, circumstances);
  }
}

export function atKey(functionName: string, key: Key): Circumstances {
  const where = `in ${functionName}, at the key ${showKey(key)}`;
  return { where, culprit: where };
}

/** Words a failure for the job's author, with the lines of their own source. */
export function explainFailure(error: unknown, jobFolder: string | undefined, order?: TaskOrder): Failure {
  const { cause, circumstances } = TaskFailure.of(error, { where: "" });
  if (order && isMachineFault(cause)) return explainMachineFault(cause, order);
  const { culprit = "", advice = [] } = circumstances;
  const lines = [
    ...describeCause(cause)
      .slice(0, CAUSE_LENGTH_MAX)
      .split("\n")
      .map((line) => excerpt(line, 1000)),
    ...describeCircumstances(circumstances),
    ...(cause instanceof Error && jobFolder ? sourceLines(cause.stack ?? "", jobFolder) : []),
    ...advice,
  ];
  return { message: lines.join("\n").toWellFormed(), culprit };
}

export function describeCircumstances({ where, record }: Circumstances): string[] {
  return [
    ...(where ? [`  ${excerpt(where, 1000)}`] : []),
    ...(record === undefined ? [] : [`    ${excerpt(record)}`]),
  ];
}

/** Whether an error that came out of a call of `map` or `reduce` lies with that call's record or key. */
export function isOwnFault(error: unknown): boolean {
  const liesElsewhere = [TaskFailure, CombineError, TooManyCountersError].some(
    (kind) => error instanceof kind,
  );
  return !liesElsewhere && !isMachineFault(error);
}

function explainMachineFault(cause: unknown, order: TaskOrder): Failure {
  const message = isDiskFull(cause)
    ? describeFullDisk(cause, order)
    : `On ${order.node}: ${excerpt(describeCause(cause), CAUSE_LENGTH_MAX)}`;
  // The job's own code may have met the fault, as when a service that it calls times out.
  const lines = cause instanceof Error ? sourceLines(cause.stack ?? "", order.jobFolder) : [];
  return {
    message: [message, ...lines].join("\n").toWellFormed(),
    culprit: "",
    damagedMap: damagedMapOf(cause),
  };
}

export function describeCause(cause: unknown): string {
  if (!(cause instanceof Error)) return `The job threw ${inspect(cause)}`;
  return cause instanceof JobError || cause instanceof RpcError || cause.name === "Error"
    ? cause.message
    : `${cause.name}: ${cause.message}`;
}

function sourceLines(stack: string, jobFolder: string): string[] {
  const frames = [...stack.matchAll(/([^/]+):(\d+):(\d+)\)?$/gm)].filter(
    ([, file]) => file === JOB_FILES.bundle,
  );
  if (frames.length === 0) return [];
  const payload = JSON.parse(readFileSync(join(jobFolder, JOB_FILES.sourceMap), "utf8"));
  const map = new SourceMap(payload);
  const lines: string[] = [];
  let quoted = false;
  for (const [, , line, column] of frames) {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry)) continue;
    const { originalSource, originalLine, originalColumn } = entry;
    const quote: boolean = !quoted && !originalSource.includes("node_modules/");
    if (lines.length >= FRAMES_SHOWN_MAX && !quote) continue;
    lines.push(`  at ${decodeURIComponent(originalSource)}:${originalLine + 1}:${originalColumn + 1}`);
    if (!quote) continue;
    const source: string = payload.sourcesContent[payload.sources.indexOf(originalSource)] ?? "";
    lines.push(`    ${excerpt(source.split("\n")[originalLine]?.trim() ?? "")}`);
    quoted = true;
  }
  return lines;
}

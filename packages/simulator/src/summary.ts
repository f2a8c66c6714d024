import { type AttemptSummary, type JobRecord, PREEMPTED } from "@tusker/mapreduce-core/job-tracker";
import { max, mean, min, quantile, sum } from "d3-array";

export const SMALL_JOB_MAPS_MAX = 10;

/** A figure over no jobs is null. */
export interface Summary {
  readonly jobs: number;
  /** Maps that finished, and how many of them ran where. */
  readonly maps: number;
  readonly nodeLocal: number;
  readonly rackLocal: number;
  readonly offRack: number;
  /** From a job's submission to its end. */
  readonly meanResponseS: number | null;
  readonly medianResponseS: number | null;
  readonly p95ResponseS: number | null;
  /** The node-local fraction of small jobs' maps. */
  readonly smallJobLocal: number | null;
  /** The mean time from a small job's submission to the start of its last map. */
  readonly smallJobWaitS: number | null;
  /** From the first submission to the last end. */
  readonly makespanS: number | null;
  /** The fraction of map slots in use over the makespan. */
  readonly mapUtilisation: number | null;
  /** Attempts killed by preemption, and the slot time that they had used. */
  readonly preempted: number;
  readonly preemptedS: number;
}

/** Takes a simulation's jobs, or a real cluster's history. `mapSlots` is for the whole cluster. */
export function summarise(jobs: readonly JobRecord[], mapSlots: number): Summary {
  const maps = jobs.flatMap(finishedMaps);
  const smallJobs = jobs.filter(({ status }) => status.maps!.total <= SMALL_JOB_MAPS_MAX);
  const attempts = jobs.flatMap((job) => job.attempts);
  const preempted = attempts.filter(wasPreempted);
  const responses = jobs.map(responseS);
  const [startMs, endMs] = spanMs(jobs);
  const makespanS = (endMs - startMs) / 1000;
  const busyS = sum(attempts, (attempt) => (attempt.kind === "map" ? durationS(attempt) : 0));
  const ranAt = (locality: string): number => sum(maps, (map) => Number(map.locality === locality));

  return {
    jobs: jobs.length,
    maps: maps.length,
    nodeLocal: ranAt("nodeLocal"),
    rackLocal: ranAt("rackLocal"),
    offRack: ranAt("offRack"),
    meanResponseS: figure(mean(responses)),
    medianResponseS: figure(quantile(responses, 0.5)),
    p95ResponseS: figure(quantile(responses, 0.95)),
    smallJobLocal: figure(nodeLocalFraction(smallJobs)),
    smallJobWaitS: figure(mean(smallJobs, lastMapWaitS)),
    makespanS: figure(makespanS),
    mapUtilisation: figure(busyS / (mapSlots * makespanS)),
    preempted: preempted.length,
    preemptedS: figure(sum(preempted, durationS))!,
  };
}

export function nodeLocalFraction(jobs: readonly JobRecord[]): number | undefined {
  return mean(jobs.flatMap(finishedMaps), ({ locality }) => Number(locality === "nodeLocal"));
}

export function responseS({ status }: JobRecord): number {
  return (status.finishedMs - status.submittedMs) / 1000;
}

function wasPreempted({ state, status }: AttemptSummary): boolean {
  return state === "killed" && status === PREEMPTED;
}

/** From the first submission to the last end; NaN without jobs. */
export function spanMs(jobs: readonly JobRecord[]): [number, number] {
  return [
    min(jobs, ({ status }) => status.submittedMs) ?? Number.NaN,
    max(jobs, ({ status }) => status.finishedMs) ?? Number.NaN,
  ];
}

function finishedMaps({ attempts }: JobRecord): AttemptSummary[] {
  return attempts.filter(({ kind, state }) => kind === "map" && state === "succeeded");
}

function lastMapWaitS(job: JobRecord): number | undefined {
  return max(finishedMaps(job), ({ startedMs }) => (startedMs - job.status.submittedMs) / 1000);
}

function durationS({ startedMs, finishedMs }: AttemptSummary): number {
  return (finishedMs - startedMs) / 1000;
}

function figure(value: number | undefined): number | null {
  return value === undefined || !Number.isFinite(value) ? null : Number(value.toFixed(6));
}

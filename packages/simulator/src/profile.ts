import type { AttemptSummary, JobRecord } from "@tusker/mapreduce-core/job-tracker";
import type { TaskKind } from "@tusker/mapreduce-core/scheduler";
import { group, groupSort, quantileSorted, range, sum } from "d3-array";
import { nodeLocalFraction, responseS, spanMs } from "./summary.js";

/** The most maps of a job in each size class, but for the last, which is open. */
const SIZE_LIMITS = [1, 10, 100, 1000];
export const SIZE_CLASSES = ["1", "≤10", "≤100", "≤1000", "more"];

const PERIODS = 144;
const QUANTILES = 200;
const QUEUES_MAX = 8;

/** The fraction of slots in use over one period of the run. */
export interface Use {
  /** The period's middle, from the first submission. */
  readonly atS: number;
  readonly series: string;
  readonly share: number;
}

/** What the report plots of one run. Its size does not grow with the trace. */
export interface Profile {
  readonly locality: readonly { readonly size: string; readonly nodeLocal: number }[];
  /** `fraction` of the jobs ended within `seconds`. */
  readonly responses: readonly { readonly seconds: number; readonly fraction: number }[];
  /** Of the map slots, by queue. */
  readonly queueShares: readonly Use[];
  /** By kind of slot. */
  readonly utilisation: readonly Use[];
}

export function profile(jobs: readonly JobRecord[], slots: Readonly<Record<TaskKind, number>>): Profile {
  const bySize = group(
    jobs,
    ({ status }) => SIZE_LIMITS.filter((limit) => status.maps!.total > limit).length,
  );
  const responses = jobs.map(responseS).sort((a, b) => a - b);
  const span = spanMs(jobs);
  const useOf = (series: string, some: readonly JobRecord[], kind: TaskKind): Use[] => {
    const attempts = some.flatMap((job) => job.attempts.filter((attempt) => attempt.kind === kind));
    return useOverTime(series, attempts, slots[kind], span);
  };

  return {
    locality: SIZE_CLASSES.flatMap((size, at) => {
      const nodeLocal = nodeLocalFraction(bySize.get(at) ?? []);
      return nodeLocal === undefined ? [] : [{ size, nodeLocal }];
    }),
    responses: range(jobs.length > 0 ? QUANTILES + 1 : 0).map((step) => ({
      seconds: quantileSorted(responses, step / QUANTILES)!,
      fraction: step / QUANTILES,
    })),
    queueShares: [...byQueue(jobs)].flatMap(([queue, some]) => useOf(queue, some, "map")),
    utilisation: [...useOf("map", jobs, "map"), ...useOf("reduce", jobs, "reduce")],
  };
}

/** The queues with the most maps, and all others as one. */
function byQueue(jobs: readonly JobRecord[]): Map<string, JobRecord[]> {
  const queueOf = ({ status }: JobRecord): string => status.queue || "(default)";
  const busiest = groupSort(jobs, (some) => -sum(some, ({ status }) => status.maps!.total), queueOf).slice(
    0,
    QUEUES_MAX,
  );
  return group(jobs, (job) => (busiest.includes(queueOf(job)) ? queueOf(job) : "(others)"));
}

function useOverTime(
  series: string,
  attempts: readonly AttemptSummary[],
  slots: number,
  [startMs, endMs]: [number, number],
): Use[] {
  if (!(endMs > startMs)) return [];
  const periodMs = (endMs - startMs) / PERIODS;
  const busy = new Array<number>(PERIODS).fill(0);
  for (const { startedMs, finishedMs } of attempts) {
    const from = (startedMs - startMs) / periodMs;
    const to = Math.min(PERIODS, (finishedMs - startMs) / periodMs);
    for (let period = Math.floor(from); period < to; period++) {
      busy[period]! += Math.min(to, period + 1) - Math.max(from, period);
    }
  }
  return busy.map((used, period) => ({
    atS: ((period + 0.5) * periodMs) / 1000,
    series,
    share: used / slots,
  }));
}

import { failureOf, runChain } from "../chain/run-chain.js";
import type { PreparedJob } from "../client/prepare/prepare-job.js";
import { readRecords } from "../client/result/job-result.js";
import type { JobCluster, JobRequest } from "../client/submit-job.js";
import { counterValue, TASK_COUNTERS } from "../counters.js";
import { JobError } from "../errors.js";
import type { JobStatus } from "../generated/job_tracker.js";
import type { Pair } from "../job/data.js";
import { compareResults, type Difference } from "./compare-results.js";
import { headsOf, sampleSplits } from "./sample-splits.js";

/** One way to run a job. No right job can tell it from another. */
export interface Trial {
  /** What it changes from the first run. */
  readonly varies: "nothing" | "splits" | "reducers" | "combining";
  readonly maps: number;
  readonly reducers: number;
  readonly combines: boolean;
}

export interface TrialResult extends Trial {
  readonly differences: readonly Difference[];
  /** Why the job failed, which it did not in the first run. */
  readonly failure?: string | undefined;
}

export interface CheckResult {
  readonly recordsIn: number;
  readonly recordsOut: number;
  readonly trials: readonly TrialResult[];
}

const FIRST: Trial = { varies: "nothing", maps: 1, reducers: 1, combines: true };

function trialsFor({ reducers, next, mayCombine, layout }: PreparedJob): Trial[] {
  // Its files decide its tasks.
  if (layout?.presorted && !next) return [FIRST];
  const trials: (Trial | false | undefined)[] = [
    FIRST,
    { ...FIRST, varies: "splits", maps: 2 },
    { ...FIRST, varies: "splits", maps: 7 },
    // A job that names its number may depend on it.
    (reducers === undefined || next !== undefined) && { ...FIRST, varies: "reducers", reducers: 3 },
    mayCombine && { ...FIRST, varies: "combining", combines: false },
  ];
  return trials.filter((trial) => !!trial);
}

/** Runs a job on a sample of its input in several ways, and compares each answer with that of the plainest. */
export async function checkJob(
  cluster: JobCluster,
  job: PreparedJob,
  request: JobRequest,
  recordsMax: number,
): Promise<CheckResult> {
  async function run(
    { maps, reducers, combines }: Trial,
    recordsByStep: readonly number[],
  ): Promise<[JobStatus[], Pair[]]> {
    let pairs: Pair[] = [];
    const settings = {
      ...request.settings,
      combines,
      reducers: job.next ? reducers : (job.reducers ?? reducers),
      notificationUrl: "",
    };
    const statuses = await runChain(
      cluster,
      job,
      { ...request, settings, output: undefined, result: "records" },
      {
        adjust(own, step) {
          const plan = {
            maps,
            records: recordsByStep[step] ?? 0,
            recordsMax: step === 0 ? recordsMax : Infinity,
          };
          const isPresorted = step === 0 && job.layout?.presorted;
          return {
            ...own,
            recut: (splits) => (isPresorted ? headsOf(splits, recordsMax) : sampleSplits(splits, plan)),
          };
        },
        async onResult(done) {
          pairs = await readRecords(cluster, done);
        },
      },
    );
    return [statuses, pairs];
  }

  const [statuses, expected] = await run(FIRST, []);
  const firstFailure = failureOf(statuses);
  if (firstFailure !== undefined) throw new JobError(firstFailure);
  const recordsByStep = statuses.map(({ counters }) =>
    counterValue(counters, TASK_COUNTERS, "MAP_INPUT_RECORDS"),
  );
  const trials: TrialResult[] = [];
  for (const trial of trialsFor(job)) {
    const [statuses, actual] = await run(trial, recordsByStep);
    const failure = failureOf(statuses);
    trials.push({
      ...trial,
      failure,
      differences: failure === undefined ? compareResults(expected, actual) : [],
    });
  }
  return { recordsIn: recordsByStep[0]!, recordsOut: expected.length, trials };
}

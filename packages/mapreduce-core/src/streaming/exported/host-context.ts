/** A job's `context`, where another engine runs the job. */
import { Counters } from "../../counters.js";
import { JobError } from "../../errors.js";
import type { Context } from "../../job/context.js";
import type { Key, Value } from "../../job/data.js";
import type { Job } from "../../job/define-job.js";
import { StrayWork } from "../../task/user-code/stray-work.js";
import { STDERR, writeAll } from "./standard-streams.js";

const REPORT_INTERVAL_MS = 1000;

export type JobContext = Context<Key, Value>;
export type Params = JobContext["params"];

/** Counters and status as `reporter:` lines. */
class HostReporter {
  #counters = new Counters();
  #status = "";
  #reportedMs = Date.now();

  readonly count = (group: string, name: string, by = 1): void => this.#counters.add(group, name, by);

  readonly status = (text: string): void => {
    this.#status = String(text);
    this.progress();
  };

  readonly progress = (): void => {
    if (Date.now() - this.#reportedMs >= REPORT_INTERVAL_MS) this.report(true);
  };

  report(mustShowLife: boolean): void {
    const field = (text: string): string => text.replaceAll(",", " ");
    const reports = this.#counters
      .list()
      .map(({ group, name, value }) => `counter:${field(group)},${field(name)},${BigInt(Math.round(value))}`);
    if (this.#status || mustShowLife) reports.push(`status:${this.#status}`);
    const lines = reports.map((report) => `reporter:${report.replace(/[\r\n]/g, " ")}\n`);
    writeAll(STDERR, Buffer.from(lines.join("")));
    this.#counters = new Counters();
    this.#reportedMs = Date.now();
  }
}

/** Whatever else a job asks of its context is refused by name, where `undefined` would give a wrong result. */
const REFUSALS = new Proxy(
  {},
  {
    get(plain, name) {
      if (typeof name === "symbol" || name === "then" || name in plain) return Reflect.get(plain, name);
      throw new JobError(`context.${name} is not available in an exported job: the engine does not give it.`);
    },
  },
);

/** Runs `work` between the job's `setup` and `cleanup`. */
export async function withContext(
  job: Job,
  { emit, ...members }: Pick<JobContext, "emit" | "params"> & Partial<Pick<JobContext, "file">>,
  work: (context: JobContext) => Promise<void> | void,
): Promise<void> {
  const reporter = new HostReporter();
  const { count, status, progress } = reporter;
  let hasEnded = false;
  const context: JobContext = Object.assign(Object.create(REFUSALS), members, {
    count,
    status,
    progress,
    emit(key: Key, value?: Value): void {
      if (hasEnded) throw new JobError("emit was called after its stage had ended. Await every promise.");
      emit(key, value);
    },
  });
  const strayWork = new StrayWork();
  await job.setup?.(context);
  await work(context);
  await job.cleanup?.(context);
  hasEnded = true;
  await strayWork.waitBriefly();
  reporter.report(false);
}

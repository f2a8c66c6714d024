import { join } from "node:path";
import { REJECTED_FOLDER } from "@tusker/filesystem";
import type { Failure, Skip } from "../generated/job.js";
import type { ByteSink } from "../runs/frames.js";
import type { Attempt } from "../task/attempt.js";
import {
  describeCause,
  describeCircumstances,
  explainFailure,
  isOwnFault,
  TaskFailure,
} from "../task/failure.js";
import { isThenable } from "../task/user-code/user-context.js";
import { CallTrace } from "./call-trace.js";
import { EmitStage } from "./emit-stage.js";
import { BAD_RECORD_COUNTERS, overLimit } from "./limit.js";
import type { Subject } from "./subjects.js";
import { UndoneCalls } from "./undone-calls.js";

/** Stands between a task and each call of `map` or `reduce`. Most attempts have none, and pay nothing. */
export interface CallGuard {
  /** Where emits wait, if calls can be undone. */
  readonly stage?: Pick<EmitStage, "inFrontOf"> | undefined;
  readonly undoneCalls?: Pick<UndoneCalls, "refuseTheirWork">;
  /** May leave `work` out. Returns a promise only if `work` does. */
  call(subject: Subject, work: () => unknown): unknown;
  /** Returns the first bad record, as a failure would show it. */
  close(): Failure | undefined;
}

export function guardFor(attempt: Attempt): CallGuard | undefined {
  const isNeeded = attempt.manifest.settings.maxBadRecords > 0 || attempt.order.skipping !== undefined;
  return isNeeded ? new BadRecordGuard(attempt) : undefined;
}

/** Undoes and lists calls that throw, traces calls after a crash, and leaves out those known to crash. */
class BadRecordGuard implements CallGuard {
  readonly stage: EmitStage | undefined;
  readonly undoneCalls = new UndoneCalls();
  readonly #attempt: Attempt;
  readonly #trace: CallTrace | undefined;
  readonly #skips: ReadonlyMap<number, Skip>;
  #calls = 0;
  #rejected = 0;
  #rejectedFile: ByteSink | undefined;
  #firstRejected: Failure | undefined;

  constructor(attempt: Attempt) {
    const { scratchFolder, skipping } = attempt.order;
    this.#attempt = attempt;
    const undoes = attempt.manifest.settings.maxBadRecords > 0;
    this.stage = undoes ? new EmitStage(join(scratchFolder, "staged"), this.undoneCalls) : undefined;
    this.#trace = skipping && new CallTrace(scratchFolder);
    this.#skips = new Map(skipping?.skips.map((skip) => [skip.ordinal, skip]));
  }

  call(subject: Subject, work: () => unknown): unknown {
    if (this.#trace && !this.#enter(this.#trace, subject)) return undefined;
    this.stage?.open();
    if (this.stage) this.#attempt.userCounters.checkpoint();
    let result: unknown;
    try {
      result = this.stage ? this.undoneCalls.run(work) : work();
    } catch (error) {
      return this.#threw(subject, error);
    }
    return isThenable(result) ? this.#await(subject, result) : this.#returned();
  }

  close(): Failure | undefined {
    this.#trace?.close();
    this.undoneCalls.close();
    return this.#firstRejected;
  }

  /** Returns false if the call is one to leave out. */
  #enter(trace: CallTrace, subject: Subject): boolean {
    const ordinal = this.#calls++;
    const circumstances = subject.circumstances();
    const { culprit = "", advice = [] } = circumstances;
    const skip = this.#skips.get(ordinal);
    // Maps that ran again may have given a reducer other keys.
    if (skip?.culprit === culprit) {
      this.#reject(subject, new Error(skip.cause));
      return false;
    }
    const { maxBadRecords } = this.#attempt.manifest.settings;
    const limit = maxBadRecords > 0 && this.#skips.size >= maxBadRecords ? [overLimit(maxBadRecords)] : [];
    trace.enter({
      ordinal,
      culprit,
      details: [...describeCircumstances(circumstances), ...limit, ...advice].join("\n"),
    });
    return true;
  }

  #await(subject: Subject, result: PromiseLike<unknown>): Promise<void> {
    return Promise.resolve(result).then(
      () => this.#returned(),
      (error: unknown) => this.#threw(subject, error),
    );
  }

  #returned(): void {
    this.#trace?.leave();
    this.stage?.commit();
  }

  #threw(subject: Subject, error: unknown): void {
    this.#trace?.leave();
    if (!this.stage || !isOwnFault(error)) throw error;
    this.stage.discard();
    this.#attempt.userCounters.rollBack();
    this.undoneCalls.undoLatest();
    this.#reject(subject, error);
  }

  #reject(subject: Subject, error: unknown): void {
    const { order, manifest, files } = this.#attempt;
    const { maxBadRecords } = manifest.settings;
    if (++this.#rejected > maxBadRecords) {
      const { advice = [], ...circumstances } = subject.circumstances();
      throw TaskFailure.of(error, { ...circumstances, advice: [overLimit(maxBadRecords), ...advice] });
    }
    this.#firstRejected ??= explainFailure(TaskFailure.of(error, subject.circumstances()), order.jobFolder);
    this.#rejectedFile ??= files.create(`${REJECTED_FOLDER}/${files.nameFor("part")}.jsonl`);
    this.#rejectedFile(
      Buffer.from(`${JSON.stringify({ ...subject.fields(), error: describeCause(error) })}\n`),
    );
    this.#attempt.count(BAD_RECORD_COUNTERS[order.task.kind], 1);
  }
}

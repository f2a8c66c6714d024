import type { Term } from "@tusker/rpc/master";
import { SplitSummary } from "../../generated/job.js";
import { Fact } from "../../generated/job_journal.js";
import { AttemptSummary } from "../../generated/job_tracker.js";
import { allPages } from "../daemon/paging.js";
import type { JobRecord } from "../state/effects.js";
import type { Job } from "../state/job.js";
import type { Recorder } from "../state/recorder.js";
import type { Attempt } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import { summaryOf } from "../state/views.js";
import { FORMAT_VERSION } from "./ledger.js";

/** Writes each change to the journal, as a fact. */
export class FactRecorder implements Recorder {
  readonly #term: Term;

  constructor(term: Term) {
    this.#term = term;
  }

  term(epoch: number): void {
    this.#add({ $case: "term", value: { formatVersion: FORMAT_VERSION, epoch } });
  }

  tracker({ info, session, faultsMs }: Tracker, isLost: boolean): void {
    this.#add({ $case: "tracker", value: { info, session, isLost, faultsMs } });
  }

  submission(job: Job): void {
    this.job(job);
    const all = job.map.tasks.map(({ split }) => split);
    for (const splits of allPages(all, SplitSummary))
      this.#add({ $case: "splits", value: { jobId: job.id, splits } });
  }

  withdrawn(jobId: string): void {
    this.#add({ $case: "withdrawn", value: jobId });
  }

  job({ spec, map, submittedMs, priority, outcome, isCommitOver }: Job): void {
    const { state, failure } = outcome ?? ({ state: "RUNNING", failure: "" } as const);
    const value = { spec, maps: map.total, submittedMs, priority, outcome: state, failure, isCommitOver };
    this.#add({ $case: "job", value });
  }

  attempt(attempt: Attempt): void {
    const { task, tracker, stopReason, failure, wasUnreachable, outputChecksum } = attempt;
    const value = {
      jobId: task.job.id,
      summary: { ...summaryOf(attempt), failure: "" },
      tracker: tracker.info,
      session: tracker.session,
      stopReason,
      failure,
      wasUnreachable,
      win:
        task.lastWinner === attempt
          ? { outputChecksum, counters: task.job.counters.of(task), hotKeys: task.job.hotKeys.of(task) }
          : undefined,
      isGivenUp: task.isGivenUp,
      announcedAt: [...attempt.announcedAt],
    };
    this.#add({ $case: "attempt", value });
  }

  ended({ status, attempts: all }: JobRecord): void {
    let from = 0;
    for (const attempts of all.length > 0 ? allPages(all, AttemptSummary) : [[]]) {
      this.#add({ $case: "history", value: { jobId: status.jobId, from, attempts } });
      from += attempts.length;
    }
    this.#add({ $case: "ended", value: status });
  }

  #add(about: Fact["about"]): void {
    this.#term.add(Fact.encode({ about }).finish());
  }
}

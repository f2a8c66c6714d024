import { BAD_FORMAT, MESSAGE_BYTES_MAX, RpcError } from "@tusker/rpc";
import type { StateFormat } from "@tusker/rpc/master";
import { Fact, FactPage, type TrackerFact } from "../../generated/job_journal.js";
import type { EndedJob } from "../daemon/history.js";
import type { JobTrackerSettings } from "../settings.js";
import type { RecordedJob } from "../state/restore.js";

export const FORMAT_VERSION = 1;
const PAGE_BYTES = MESSAGE_BYTES_MAX / 4;

type Retention = Pick<JobTrackerSettings, "retainedJobs" | "retainedAttempts">;
type About = NonNullable<Fact["about"]>;
type Value<Case extends About["$case"]> = Extract<About, { $case: Case }>["value"];

interface JobFacts {
  job: Uint8Array;
  readonly splits: Uint8Array[];
  /** By id, in launch order. */
  readonly attempts: Map<string, Uint8Array>;
}

interface HistoryFacts {
  readonly pages: Uint8Array[];
  attempts: number;
}

/** The journal's facts that still hold. They stay encoded, which is compact and is what a checkpoint needs. */
export class Ledger {
  readonly #retention: Retention;
  #term: Uint8Array | undefined;
  /** By node. */
  readonly #trackers = new Map<string, Uint8Array>();
  /** All three by job id, oldest first. */
  readonly #jobs = new Map<string, JobFacts>();
  readonly #histories = new Map<string, HistoryFacts>();
  readonly #ended = new Map<string, Uint8Array>();

  constructor(retention: Retention) {
    this.#retention = retention;
  }

  apply(entry: Uint8Array): void {
    // A copy, or it would keep alive the whole batch that it was read in.
    const fact = new Uint8Array(entry);
    const { about } = Fact.decode(fact);
    if (!about || (about.$case === "term" && about.value.formatVersion !== FORMAT_VERSION)) {
      const message = `The JobTracker's journal is not in version ${FORMAT_VERSION} of its format. Run the version of Tusker that wrote it.`;
      throw new RpcError(BAD_FORMAT, message);
    }
    switch (about.$case) {
      case "term":
        this.#term = fact;
        break;
      case "tracker":
        this.#trackers.set(about.value.info!.node, fact);
        break;
      case "job": {
        const { jobId } = about.value.spec!;
        this.#jobs.set(jobId, { splits: [], attempts: new Map(), ...this.#jobs.get(jobId), job: fact });
        break;
      }
      case "splits":
        this.#jobs.get(about.value.jobId)!.splits.push(fact);
        break;
      case "attempt":
        this.#jobs.get(about.value.jobId)!.attempts.set(about.value.summary!.attemptId, fact);
        break;
      case "history": {
        const { jobId, from, attempts } = about.value;
        const pages = from === 0 ? [] : this.#histories.get(jobId)!.pages;
        this.#histories.set(jobId, { pages: [...pages, fact], attempts: from + attempts.length });
        break;
      }
      case "ended":
        this.#jobs.delete(about.value.jobId);
        this.#ended.set(about.value.jobId, fact);
        this.#trim();
        break;
      case "withdrawn":
        this.#jobs.delete(about.value);
    }
  }

  *facts(): Iterable<Uint8Array> {
    if (this.#term) yield this.#term;
    yield* this.#trackers.values();
    for (const { job, splits, attempts } of this.#jobs.values())
      yield* [job, ...splits, ...attempts.values()];
    for (const { pages } of this.#histories.values()) yield* pages;
    yield* this.#ended.values();
  }

  /** Of the last JobTracker, or 0. */
  get epoch(): number {
    return this.#term ? decode<"term">(this.#term).epoch : 0;
  }

  trackers(): TrackerFact[] {
    return Array.from(this.#trackers.values(), decode<"tracker">);
  }

  jobs(): RecordedJob[] {
    return Array.from(this.#jobs.values(), ({ job, splits, attempts }) => ({
      job: decode<"job">(job),
      splits: splits.flatMap((fact) => decode<"splits">(fact).splits),
      attempts: Array.from(attempts.values(), decode<"attempt">),
    }));
  }

  endedJobs(): EndedJob[] {
    return Array.from(this.#ended, ([jobId, fact]) => {
      const pages = this.#histories.get(jobId)?.pages;
      const attempts = (): ReturnType<EndedJob["attempts"]> =>
        pages?.flatMap((page) => decode<"history">(page).attempts);
      return { status: decode<"ended">(fact), attempts };
    });
  }

  /** As the `History` does in memory. The latest job always stays whole. */
  #trim(): void {
    const { retainedJobs, retainedAttempts } = this.#retention;
    for (const jobId of this.#ended.keys()) {
      if (this.#ended.size <= Math.max(1, retainedJobs)) break;
      this.#ended.delete(jobId);
      this.#histories.delete(jobId);
    }
    let attempts = 0;
    for (const [age, jobId] of [...this.#histories.keys()]
      .filter((jobId) => this.#ended.has(jobId))
      .reverse()
      .entries()) {
      attempts += this.#histories.get(jobId)!.attempts;
      if (age > 0 && attempts > retainedAttempts) this.#histories.delete(jobId);
    }
  }
}

export function ledgerFormat(retention: Retention): StateFormat<Ledger> {
  return {
    async restore(pages) {
      const ledger = new Ledger(retention);
      for await (const page of pages) for (const fact of FactPage.decode(page).facts) ledger.apply(fact);
      return ledger;
    },
    apply: (ledger, entry) => ledger.apply(entry),
    *pages(ledger) {
      let facts: Uint8Array[] = [];
      let bytes = 0;
      for (const fact of ledger.facts()) {
        facts.push(fact);
        bytes += fact.length;
        if (bytes < PAGE_BYTES) continue;
        yield FactPage.encode({ facts }).finish();
        [facts, bytes] = [[], 0];
      }
      if (facts.length > 0) yield FactPage.encode({ facts }).finish();
    },
  };
}

function decode<Case extends About["$case"]>(fact: Uint8Array): Value<Case> {
  return Fact.decode(fact).about!.value as Value<Case>;
}

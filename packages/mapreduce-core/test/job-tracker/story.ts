import type { TaskKind } from "../../src/generated/job.js";
import { formatJobId } from "../../src/ids.js";
import {
  type AttemptReport,
  DEFAULT_JOB_TRACKER_SETTINGS,
  type Effect,
  type HeartbeatRequest,
  type JobSpec,
  type JobTrackerSettings,
  JobTrackerState,
  type Launch,
  type SplitSummary,
} from "../../src/job-tracker/index.js";
import { FactRecorder } from "../../src/job-tracker/journal/fact-recorder.js";
import { Ledger } from "../../src/job-tracker/journal/ledger.js";
import { compareFifo, orderBy, type Scheduler } from "../../src/scheduler/index.js";

export const EPOCH = 7;

export function jobSpec(fields: Partial<JobSpec> = {}): JobSpec {
  return {
    jobId: formatJobId(EPOCH, 1),
    name: "test",
    user: "ann",
    queue: "",
    priority: "NORMAL",
    folder: "/jobs/test",
    resources: {},
    reducers: 0,
    output: "/out",
    overwrite: false,
    maxAttempts: 4,
    reduceSlowStart: 0.05,
    taskTimeoutMs: 0,
    tasksPerProcess: 0,
    taskHeapMb: 0,
    notification: undefined,
    mapFailuresPercent: 0,
    reduceFailuresPercent: 0,
    trackerFailuresMax: 4,
    speculativeMaps: false,
    speculativeReduces: false,
    ...fields,
  };
}

export function attemptReport(attemptId: string, fields: Partial<AttemptReport> = {}): AttemptReport {
  return {
    attemptId,
    state: "succeeded",
    progress: 1,
    status: "",
    counters: [],
    failure: undefined,
    outputChecksum: 0,
    hotKeys: [],
    unreachableMaps: [],
    idle: false,
    ...fields,
  };
}

/** A node's rack is the first letter of its name. */
export function split(nodes: string[] = [], bytes = 128e6): SplitSummary {
  return { bytes, nodes, racks: nodes.map((node) => node[0]!) };
}

export interface Running extends Launch {
  node: string;
  /** Its tracker has been told to kill it. */
  doomed: boolean;
}

/** The JobTracker's state, with scripted trackers that obey at once and report only when told to. */
export class Story {
  state: JobTrackerState;
  epoch = EPOCH;
  readonly journal: Uint8Array[] = [];
  readonly effects: Effect[] = [];
  readonly sessions = new Map<string, HeartbeatRequest>();
  readonly forgotten: string[] = [];
  nowMs = 0;
  live: Running[] = [];
  #serial = 0;
  readonly #settings: JobTrackerSettings;
  readonly #scheduler: Scheduler;
  readonly #recorder = new FactRecorder({
    epoch: 1,
    add: (entry) => this.journal.push(entry),
    synced: async () => {},
  });

  constructor(settings: Partial<JobTrackerSettings> = {}, scheduler: Scheduler = orderBy(compareFifo)) {
    this.#settings = { ...DEFAULT_JOB_TRACKER_SETTINGS, ...settings };
    this.#scheduler = scheduler;
    this.state = new JobTrackerState(EPOCH, scheduler, this.#settings, this.#recorder);
  }

  /** Another JobTracker goes on from the journal. No tracker has heard of it yet. */
  restart(): void {
    const ledger = new Ledger(this.#settings);
    for (const entry of this.journal) ledger.apply(entry);
    this.state.releaseScheduler();
    this.effects.length = 0;
    this.state = new JobTrackerState(++this.epoch, this.#scheduler, this.#settings, this.#recorder);
    this.state.resume({ trackers: ledger.trackers(), jobs: ledger.jobs() }, this.nowMs);
  }

  /** The trackers find the new JobTracker, and say what they run and which `jobs` they hold. */
  rejoin(jobs: string[] = []): void {
    for (const [node, session] of this.sessions) {
      this.#beat(node);
      session.ordersDone = 0;
      const running = this.live.filter((attempt) => attempt.node === node);
      this.#beat(
        node,
        running.map(({ attemptId }) => attemptReport(attemptId, { state: "running", progress: 0 })),
        jobs,
      );
    }
    this.advance();
  }

  /** The JobTracker dies on hearing this report, with only `kept` of its new journal entries stored. */
  crashOn(attempt: Running, fields: Partial<AttemptReport>, kept: number): void {
    const before = this.journal.length;
    this.#beat(attempt.node, [attemptReport(attempt.attemptId, fields)]);
    this.state.advance(this.nowMs);
    this.journal.splice(before + kept);
    this.restart();
    this.rejoin();
    this.report(attempt, fields);
  }

  join(nodes: string[], mapSlots = 1, reduceSlots = 1): this {
    for (const node of nodes) {
      this.crash(node);
      const tracker = { node, rack: node[0]!, endpoint: `${node}:1`, mapSlots, reduceSlots };
      const session = `session${++this.#serial}`;
      this.sessions.set(node, {
        tracker,
        session,
        sequence: 0,
        epoch: 0,
        ordersDone: 0,
        attempts: [],
        unhealthy: "",
        jobs: [],
      });
      this.#beat(node);
    }
    this.advance();
    return this;
  }

  crash(node: string): void {
    this.sessions.delete(node);
    this.live = this.live.filter((attempt) => attempt.node !== node);
  }

  submit(splits: number | SplitSummary[], fields: Partial<JobSpec> = {}): string {
    const spec = jobSpec({ jobId: formatJobId(EPOCH, ++this.#serial), ...fields });
    this.state.submit(
      spec,
      typeof splits === "number" ? new Array(splits).fill(split()) : splits,
      this.nowMs,
    );
    this.advance();
    return spec.jobId;
  }

  running(kind: TaskKind = "map", jobId?: string): Running[] {
    return this.live.filter(
      (attempt) => !attempt.doomed && attempt.kind === kind && (!jobId || attempt.job!.jobId === jobId),
    );
  }

  report(attempt: Running | undefined, fields: Partial<AttemptReport> = {}): void {
    if (fields.state !== "running") this.live = this.live.filter((other) => other !== attempt);
    this.#beat(attempt!.node, [attemptReport(attempt!.attemptId, fields)]);
    this.advance();
  }

  fail(attempt: Running | undefined, message = "Boom.", culprit = ""): void {
    this.report(attempt, { state: "failed", failure: { message, culprit } });
  }

  finishAll(kind: TaskKind = "map"): void {
    for (const attempt of this.running(kind)) this.report(attempt);
  }

  confirmKills(): void {
    for (const attempt of this.live) if (attempt.doomed) this.report(attempt, { state: "killed" });
  }

  /** Lets time pass, with a heartbeat from each living tracker at every step unless the network is down. */
  pass(ms: number, { networkDown = false } = {}): void {
    const endMs = this.nowMs + ms;
    while (this.nowMs < endMs) {
      this.nowMs = Math.min(endMs, Math.max(this.nowMs + 1, this.state.dueMs));
      if (!networkDown) for (const node of this.sessions.keys()) this.#beat(node);
      this.advance();
    }
  }

  advance(): void {
    this.effects.push(...this.state.advance(this.nowMs));
    for (const [node, session] of this.sessions) {
      for (const { number, action } of this.state.orders(node)) {
        if (number <= session.ordersDone) continue;
        session.ordersDone = number;
        if (action?.$case === "launch") this.live.push({ ...action.value, node, doomed: false });
        else if (action?.$case === "forgetJob") this.forgotten.push(node);
        else for (const attempt of this.live) attempt.doomed ||= attempt.attemptId === action?.value;
      }
    }
  }

  get settlements() {
    return this.effects.filter((effect) => effect.kind === "settleOutput");
  }

  get warnings(): string[] {
    return this.effects.filter((effect) => effect.kind === "warning").map(({ message }) => message);
  }

  settle(jobId: string) {
    const record = this.state.outputSettled(jobId, this.nowMs);
    this.#recorder.ended(record);
    this.advance();
    return record;
  }

  counters(jobId: string): Record<string, number> {
    return Object.fromEntries(this.state.status(jobId).counters.map(({ name, value }) => [name, value]));
  }

  #beat(node: string, attempts: AttemptReport[] = [], jobs: string[] = []): void {
    const session = this.sessions.get(node)!;
    session.sequence++;
    this.state.heartbeat({ ...session, attempts, jobs }, this.nowMs);
    session.epoch = this.epoch;
  }
}

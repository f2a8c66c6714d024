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
  readonly state: JobTrackerState;
  readonly effects: Effect[] = [];
  readonly sessions = new Map<string, HeartbeatRequest>();
  readonly forgotten: string[] = [];
  nowMs = 0;
  live: Running[] = [];
  #serial = 0;

  constructor(settings: Partial<JobTrackerSettings> = {}, scheduler: Scheduler = orderBy(compareFifo)) {
    this.state = new JobTrackerState(EPOCH, scheduler, { ...DEFAULT_JOB_TRACKER_SETTINGS, ...settings });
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
    this.advance();
    return record;
  }

  counters(jobId: string): Record<string, number> {
    return Object.fromEntries(this.state.status(jobId).counters.map(({ name, value }) => [name, value]));
  }

  #beat(node: string, attempts: AttemptReport[] = []): void {
    const session = this.sessions.get(node)!;
    session.sequence++;
    this.state.heartbeat({ ...session, attempts }, this.nowMs);
    session.epoch = EPOCH;
  }
}

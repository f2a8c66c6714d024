import {
  AttemptReport,
  DEFAULT_JOB_TRACKER_SETTINGS,
  formatJobId,
  type HeartbeatRequest,
  JobSpec,
  JobTrackerState,
  PLACEMENTS,
  type PlacementName,
  type SplitSummary,
} from "@tusker/mapreduce-core/job-tracker";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { capacityScheduler } from "@tusker/scheduler-capacity";
import { completeModel, Topology } from "@tusker/simulator";
import { range } from "d3-array";
import { randomLcg } from "d3-random";
import { note, printTable } from "../harness/index.js";
import { QUEUES, SCHEDULERS, type SchedulerName, USERS } from "./contenders.js";

const MODEL = completeModel({ nodes: 5000 });
const JOBS = 1000;
const MAPS_PER_JOB = 200;
const WARM_UP_ASSIGNMENTS = 40_000;
const TIMED_ASSIGNMENTS = 60_000;
/** The virtual time between two maps' ends, if every slot runs one in 8 s. */
const STEP_MS = 8000 / (MODEL.nodes * MODEL.mapSlots);
const EPOCH = 1;
const BLANK_SPEC = JobSpec.decode(new Uint8Array());
const BLANK_REPORT = AttemptReport.decode(new Uint8Array());

interface Contender {
  readonly name: string;
  readonly users: number;
  readonly queues: readonly string[];
  create(): Scheduler;
}

/** The hardest case: most jobs in the line must be passed over, because their users are at their limit. */
const CROWDED_QUEUE: Contender = {
  name: "capacity, 100 users at their limit",
  users: 100,
  queues: ["default"],
  create: () => capacityScheduler({ queues: { default: { minUserLimitPercent: 1 } } }),
};

/** A JobTracker's bookkeeping in a steady state: maps end one by one, and a new job replaces each that ends. */
class BusyCluster {
  assignments = 0;
  readonly #state: JobTrackerState;
  readonly #contender: Contender;
  readonly #inputs: readonly SplitSummary[][];
  readonly #random: () => number;
  readonly #sessions = new Map<string, HeartbeatRequest>();
  readonly #running: { attemptId: string; session: HeartbeatRequest }[] = [];
  #submitted = 0;
  #nowMs = 0;

  constructor(
    state: JobTrackerState,
    contender: Contender,
    topology: Topology,
    inputs: readonly SplitSummary[][],
    seed: number,
  ) {
    this.#state = state;
    this.#contender = contender;
    this.#inputs = inputs;
    this.#random = randomLcg(seed);
    for (const place of topology.places) {
      const tracker = { ...place, endpoint: "", mapSlots: MODEL.mapSlots, reduceSlots: MODEL.reduceSlots };
      const session = {
        tracker,
        session: "only",
        sequence: 1,
        epoch: 0,
        ordersDone: 0,
        attempts: [],
        unhealthy: "",
        jobs: [],
      };
      state.heartbeat(session, 0);
      this.#sessions.set(place.node, { ...session, epoch: EPOCH });
    }
    while (this.#submitted < JOBS) this.#submit();
  }

  runUntil(assignments: number): void {
    while (this.assignments < assignments) {
      this.#nowMs += STEP_MS;
      if (this.#random() * MODEL.nodes * MODEL.mapSlots < this.#running.length) this.#finishOne();
      for (const effect of this.#state.advance(this.#nowMs)) {
        if (effect.kind === "orders") this.#obey(effect.node);
        if (effect.kind !== "settleOutput") continue;
        this.#state.outputSettled(effect.spec.jobId, this.#nowMs);
        this.#submit();
      }
    }
  }

  #submit(): void {
    const number = this.#submitted++;
    const { users, queues } = this.#contender;
    const owner = { user: `user${number % users}`, queue: queues[(number % users) % queues.length]! };
    const spec = { ...BLANK_SPEC, ...owner, jobId: formatJobId(EPOCH, number) };
    this.#state.submit(spec, this.#inputs[number % JOBS]!, this.#nowMs);
  }

  #finishOne(): void {
    const at = Math.floor(this.#random() * this.#running.length);
    const { attemptId, session } = this.#running[at]!;
    this.#running[at] = this.#running.at(-1)!;
    this.#running.pop();
    session.sequence++;
    session.attempts = [{ ...BLANK_REPORT, attemptId, state: "succeeded" }];
    this.#state.heartbeat(session, this.#nowMs);
  }

  #obey(node: string): void {
    const session = this.#sessions.get(node)!;
    for (const { number, action } of this.#state.orders(node)) {
      if (number <= session.ordersDone) continue;
      session.ordersDone = number;
      if (action?.$case !== "launch") continue;
      this.#running.push({ attemptId: action.value.attemptId, session });
      this.assignments++;
    }
  }
}

export function measureThroughput(schedulers: readonly SchedulerName[], seed: number): void {
  const topology = new Topology(MODEL);
  const random = randomLcg(seed);
  const inputs = range(JOBS).map(() =>
    range(MAPS_PER_JOB).map(() => topology.placeBlock(MODEL.blockSize, random)),
  );

  const rate = (contender: Contender, placement: PlacementName): string => {
    note(`Throughput, ${contender.name}, ${placement}`);
    // These trackers send a heartbeat only when a map ends.
    const settings = { ...DEFAULT_JOB_TRACKER_SETTINGS, placement, trackerExpiryMs: 3_600_000 };
    const cluster = new BusyCluster(
      new JobTrackerState(EPOCH, contender.create(), settings),
      contender,
      topology,
      inputs,
      seed,
    );
    cluster.runUntil(WARM_UP_ASSIGNMENTS);
    const startMs = performance.now();
    cluster.runUntil(cluster.assignments + TIMED_ASSIGNMENTS);
    return Math.round((1000 * TIMED_ASSIGNMENTS) / (performance.now() - startMs)).toLocaleString("en");
  };

  const contenders = schedulers.map(
    (name): Contender => ({ name, users: USERS, queues: QUEUES, create: SCHEDULERS[name] }),
  );
  if (schedulers.includes("capacity")) contenders.push(CROWDED_QUEUE);
  const rows = contenders.map((contender) => [
    contender.name,
    ...PLACEMENTS.map((placement) => rate(contender, placement)),
  ]);
  console.log(`Assignments a second, with ${MODEL.nodes} trackers and ${JOBS} running jobs:\n`);
  printTable(["Scheduler", ...PLACEMENTS], rows);
}

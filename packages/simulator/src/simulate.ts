import {
  DEFAULT_JOB_TRACKER_SETTINGS,
  type Effect,
  formatJobId,
  JOB_REFUSED,
  type JobRecord,
  JobSpec,
  type JobTrackerSettings,
  JobTrackerState,
  type PlacementSettings,
} from "@tusker/mapreduce-core/job-tracker";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { errorCode, errorMessage } from "@tusker/rpc";
import { shuffler } from "d3-array";
import { type ClusterModel, completeModel, countTasks, planJob } from "./model.js";
import { randomStream } from "./random.js";
import { SimulatedJob } from "./simulated-job.js";
import { EPOCH, SimulatedTracker } from "./simulated-tracker.js";
import { Timeline } from "./timeline.js";
import { Topology } from "./topology.js";
import type { Trace, TraceJob } from "./traces/trace.js";

export interface SimulationOptions {
  /** A new one for each run. */
  readonly scheduler: Scheduler;
  readonly placement?: Partial<PlacementSettings>;
  readonly model?: Partial<ClusterModel>;
  /** Decides where blocks lie and how long tasks take, alike under every scheduler and placement. */
  readonly seed?: number;
}

export interface Simulation {
  /** As a cluster's history would have them. */
  readonly jobs: readonly JobRecord[];
  /** One message for each job that the scheduler did not admit. */
  readonly refusals: readonly string[];
}

/** With no task running and no job to come, a scheduler that places nothing for this long never will. */
const STALL_MS = 3_600_000;
const REDUCE_SLOW_START = 0.05;

/** Runs the trace through the JobTracker's real bookkeeping. The same arguments give the same result. */
export function simulate(trace: Trace, options: SimulationOptions): Simulation {
  return new Simulator(options).run(trace);
}

class Simulator {
  readonly #model: ClusterModel;
  readonly #seed: number;
  readonly #settings: JobTrackerSettings;
  readonly #topology: Topology;
  readonly #state: JobTrackerState;
  readonly #timeline = new Timeline();
  readonly #trackers = new Map<string, SimulatedTracker>();
  readonly #running = new Map<string, SimulatedJob>();
  readonly #records: JobRecord[] = [];
  readonly #refusals: string[] = [];

  constructor({ scheduler, placement, model, seed = 1 }: SimulationOptions) {
    this.#model = completeModel(model);
    this.#seed = seed;
    this.#topology = new Topology(this.#model);
    const never = Number.POSITIVE_INFINITY;
    this.#settings = {
      ...DEFAULT_JOB_TRACKER_SETTINGS,
      ...placement,
      trackerExpiryMs: never,
      outageExpiryMs: never,
    };
    this.#state = new JobTrackerState(EPOCH, scheduler, this.#settings);

    const { mapSlots, reduceSlots, slowNodes, slowNodeFactor } = this.#model;
    const slow = new Set(this.#topology.places.slice(0, slowNodes));
    for (const place of shuffler(randomStream(seed, "joining"))([...this.#topology.places])) {
      const info = { ...place, endpoint: "", mapSlots, reduceSlots };
      const slowdown = slow.has(place) ? slowNodeFactor : 1;
      this.#trackers.set(place.node, new SimulatedTracker(info, slowdown, this.#state, this.#timeline));
    }
  }

  run(trace: Trace): Simulation {
    const timeline = this.#timeline;
    for (const [number, job] of trace.entries())
      timeline.after(job.submitMs, () => this.#submit(job, number));

    let lastEventMs = 0;
    while (this.#running.size > 0 || Number.isFinite(timeline.nextMs)) {
      if (Number.isFinite(timeline.nextMs)) lastEventMs = timeline.nextMs;
      else if (timeline.nowMs > lastEventMs + STALL_MS) throw this.#stalled();
      const dueMs = this.#running.size > 0 ? Math.ceil(this.#state.dueMs) : Number.POSITIVE_INFINITY;
      timeline.moveTo(Math.min(timeline.nextMs, dueMs));
      for (const effect of this.#state.advance(timeline.nowMs)) this.#perform(effect);
    }
    return { jobs: this.#records, refusals: this.#refusals };
  }

  #submit({ name, user = "user", queue = "", priority = "NORMAL", work }: TraceJob, number: number): void {
    const { maps, reducers } = countTasks(work, this.#model);
    const { tasksPerJobMax } = this.#settings;
    if (maps + reducers > tasksPerJobMax) {
      throw new Error(
        `${name} has ${maps + reducers} tasks, and the limit is ${tasksPerJobMax}. Use larger blocks.`,
      );
    }
    const random = randomStream(this.#seed, `job ${number}`);
    const plan = planJob(work, this.#model, random);
    const splits = plan.maps.map(({ bytes }) => this.#topology.placeBlock(bytes, random));
    const jobId = formatJobId(EPOCH, number + 1);
    const { speculation } = this.#model;
    const fields = {
      jobId,
      name,
      user,
      queue,
      priority,
      reducers,
      reduceSlowStart: REDUCE_SLOW_START,
      speculativeMaps: speculation,
      speculativeReduces: speculation,
    };
    try {
      this.#state.submit({ ...JobSpec.decode(new Uint8Array()), ...fields }, splits, this.#timeline.nowMs);
      this.#running.set(jobId, new SimulatedJob(plan, splits, this.#model, this.#timeline));
    } catch (error) {
      if (errorCode(error) !== JOB_REFUSED) throw error;
      this.#refusals.push(`${name}: ${errorMessage(error)}`);
    }
  }

  #perform(effect: Effect): void {
    switch (effect.kind) {
      case "orders":
        this.#trackers
          .get(effect.node)!
          .obeyOrders((attempt) => this.#running.get(attempt.launch.job!.jobId)!.run(attempt));
        break;
      case "settleOutput":
        this.#running.delete(effect.spec.jobId);
        this.#records.push(this.#state.outputSettled(effect.spec.jobId, this.#timeline.nowMs));
        break;
      case "warning":
        // No tracker fails here, so the scheduler has: going on would measure another policy.
        throw new Error(effect.message);
    }
  }

  #stalled(): Error {
    const [jobId] = this.#running.keys();
    const { name } = this.#state.status(jobId!);
    return new Error(
      `The scheduler never lets ${name} finish on an idle cluster. ${this.#state.explain(jobId!)}`,
    );
  }
}

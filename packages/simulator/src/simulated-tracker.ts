import type { AttemptReport, JobTrackerState, Launch, TrackerInfo } from "@tusker/mapreduce-core/job-tracker";
import type { Timeline } from "./timeline.js";

export const EPOCH = 1;

/** How an attempt tells its tracker of itself. Once it is killed, the calls do nothing. */
export interface RunningAttempt {
  readonly launch: Launch;
  readonly tracker: TrackerInfo;
  /** How many times as long its work takes on this node. */
  readonly slowdown: number;
  /** Both return whether it was still running. */
  succeed(): boolean;
  setProgress(progress: number): boolean;
  setIdle(idle: boolean): void;
}

/** A TaskTracker that never fails, on a network with no delay. It sends a heartbeat only when it has news. */
export class SimulatedTracker {
  readonly #info: TrackerInfo;
  readonly #slowdown: number;
  readonly #state: JobTrackerState;
  readonly #timeline: Timeline;
  readonly #running = new Set<string>();
  #sequence = 0;
  #ordersDone = 0;

  constructor(info: TrackerInfo, slowdown: number, state: JobTrackerState, timeline: Timeline) {
    this.#info = info;
    this.#slowdown = slowdown;
    this.#state = state;
    this.#timeline = timeline;
    this.#heartbeat([]);
  }

  obeyOrders(run: (attempt: RunningAttempt) => void): void {
    for (const { number, action } of this.#state.orders(this.#info.node)) {
      if (number <= this.#ordersDone) continue;
      this.#ordersDone = number;
      if (action?.$case === "launch") run(this.#start(action.value));
      if (action?.$case === "killAttempt")
        this.#timeline.after(0, () => this.#report(action.value, "killed"));
    }
  }

  #start(launch: Launch): RunningAttempt {
    this.#running.add(launch.attemptId);
    return {
      launch,
      tracker: this.#info,
      slowdown: this.#slowdown,
      setProgress: (progress) => this.#report(launch.attemptId, "running", false, progress),
      succeed: () => this.#report(launch.attemptId, "succeeded"),
      setIdle: (idle) => this.#report(launch.attemptId, "running", idle),
    };
  }

  #report(attemptId: string, state: AttemptReport["state"], idle = false, progress = 0): boolean {
    if (!this.#running.has(attemptId)) return false;
    if (state !== "running") this.#running.delete(attemptId);
    this.#heartbeat([
      {
        attemptId,
        state,
        idle,
        progress,
        status: "",
        counters: [],
        failure: undefined,
        outputChecksum: 0,
        hotKeys: [],
        unreachableMaps: [],
      },
    ]);
    return true;
  }

  #heartbeat(attempts: AttemptReport[]): void {
    const epoch = this.#sequence === 0 ? 0 : EPOCH;
    this.#state.heartbeat(
      {
        tracker: this.#info,
        session: "only",
        sequence: ++this.#sequence,
        epoch,
        ordersDone: this.#ordersDone,
        attempts,
        unhealthy: "",
        jobs: [],
      },
      this.#timeline.nowMs,
    );
  }
}

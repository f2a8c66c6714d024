import { localityOf, type SplitSummary } from "@tusker/mapreduce-core/job-tracker";
import { type ClusterModel, type JobPlan, remoteReadMs } from "./model.js";
import type { RunningAttempt } from "./simulated-tracker.js";
import type { Timeline } from "./timeline.js";

const PROGRESS_INTERVAL_MS = 1000;

/** Plays a job's attempts: each takes its planned time, and a reducer must also wait for the maps. */
export class SimulatedJob {
  readonly #plan: JobPlan;
  readonly #splits: readonly SplitSummary[];
  readonly #model: ClusterModel;
  readonly #timeline: Timeline;
  readonly #afterMaps: (() => void)[] = [];
  /** A set, because a map and its backup may both finish. */
  readonly #mapsLeft: Set<number>;

  constructor(plan: JobPlan, splits: readonly SplitSummary[], model: ClusterModel, timeline: Timeline) {
    this.#plan = plan;
    this.#splits = splits;
    this.#model = model;
    this.#timeline = timeline;
    this.#mapsLeft = new Set(splits.keys());
  }

  run(attempt: RunningAttempt): void {
    if (attempt.launch.kind === "map") this.#runMap(attempt);
    else this.#runReducer(attempt);
  }

  #runMap(attempt: RunningAttempt): void {
    const {
      launch: { index },
      tracker,
      succeed,
    } = attempt;
    const { bytes, ms } = this.#plan.maps[index]!;
    const remoteMs = remoteReadMs(bytes, localityOf(this.#splits[index]!, tracker), this.#model);
    this.#work(attempt, ms + remoteMs, () => {
      if (!succeed() || !this.#mapsLeft.delete(index) || this.#mapsLeft.size > 0) return;
      for (const resume of this.#afterMaps) resume();
    });
  }

  /** Fetching overlaps the maps. A reducer that has had time to fetch its part is idle until they end. */
  #runReducer(attempt: RunningAttempt): void {
    const {
      launch: { index },
      succeed,
      setIdle,
    } = attempt;
    const reduce = (): void => this.#work(attempt, this.#plan.reduceMs[index]!, succeed);
    this.#timeline.after(this.#plan.fetchMs, () => {
      if (this.#mapsLeft.size === 0) return reduce();
      setIdle(true);
      this.#afterMaps.push(reduce);
    });
  }

  #work({ slowdown, setProgress }: RunningAttempt, plannedMs: number, done: () => void): void {
    const totalMs = plannedMs * slowdown;
    const stepMs = this.#model.speculation ? PROGRESS_INTERVAL_MS : Number.POSITIVE_INFINITY;
    const goOn = (doneMs: number): void => {
      if (totalMs - doneMs <= stepMs) this.#timeline.after(totalMs - doneMs, done);
      else
        this.#timeline.after(stepMs, () => setProgress((doneMs + stepMs) / totalMs) && goOn(doneMs + stepMs));
    };
    goOn(0);
  }
}

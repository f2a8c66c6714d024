import { localityOf, type SplitSummary } from "@tusker/mapreduce-core/job-tracker";
import { type ClusterModel, type JobPlan, remoteReadMs } from "./model.js";
import type { RunningAttempt } from "./simulated-tracker.js";
import type { Timeline } from "./timeline.js";

/** Plays a job's attempts: each takes its planned time, and a reducer must also wait for the maps. */
export class SimulatedJob {
  readonly #plan: JobPlan;
  readonly #splits: readonly SplitSummary[];
  readonly #model: ClusterModel;
  readonly #timeline: Timeline;
  readonly #afterMaps: (() => void)[] = [];
  #mapsLeft: number;

  constructor(plan: JobPlan, splits: readonly SplitSummary[], model: ClusterModel, timeline: Timeline) {
    this.#plan = plan;
    this.#splits = splits;
    this.#model = model;
    this.#timeline = timeline;
    this.#mapsLeft = splits.length;
  }

  run(attempt: RunningAttempt): void {
    if (attempt.launch.kind === "map") this.#runMap(attempt);
    else this.#runReducer(attempt);
  }

  #runMap({ launch: { index }, tracker, succeed }: RunningAttempt): void {
    const { bytes, ms } = this.#plan.maps[index]!;
    const remoteMs = remoteReadMs(bytes, localityOf(this.#splits[index]!, tracker), this.#model);
    this.#timeline.after(ms + remoteMs, () => {
      if (succeed() && --this.#mapsLeft === 0) for (const resume of this.#afterMaps) resume();
    });
  }

  /** Fetching overlaps the maps. A reducer that has had time to fetch its part is idle until they end. */
  #runReducer({ launch: { index }, succeed, setIdle }: RunningAttempt): void {
    const reduce = (): void => this.#timeline.after(this.#plan.reduceMs[index]!, succeed);
    this.#timeline.after(this.#plan.fetchMs, () => {
      if (this.#mapsLeft === 0) return reduce();
      setIdle(true);
      this.#afterMaps.push(reduce);
    });
  }
}

import type { MapOutputSource } from "../task/umbilical.js";

/** One failure may be a dropped connection; more are reported, so that the map can run again. */
const FAILURES_BEFORE_REPORT = 2;
const FIRST_RETRY_DELAY_MS = 250;
const RETRY_DELAY_MS_MAX = 8000;

/** Which map outputs a reducer has, is fetching, and should fetch next. */
export class FetchPlan {
  /** How many of the job's map outputs have been announced; a map that runs again is announced again. */
  announced = 0;
  readonly #maps: number;
  readonly #latest = new Map<number, MapOutputSource>();
  readonly #ready = new Set<number>();
  readonly #fetching = new Set<number>();
  readonly #fetched = new Set<number>();
  readonly #failures = new Map<number, number>();

  constructor(maps: number) {
    this.#maps = maps;
  }

  get fetching(): number {
    return this.#fetching.size;
  }

  fractionFetched(): number {
    return this.#maps === 0 ? 1 : this.#fetched.size / this.#maps;
  }

  announce(outputs: readonly MapOutputSource[]): void {
    this.announced += outputs.length;
    for (const output of outputs) {
      this.#latest.set(output.mapIndex, output);
      this.#failures.delete(output.mapIndex);
      this.retry(output.mapIndex);
    }
  }

  start(): MapOutputSource | undefined {
    const [map] = this.#ready;
    if (map === undefined) return undefined;
    this.#ready.delete(map);
    this.#fetching.add(map);
    return this.#latest.get(map);
  }

  succeeded({ mapIndex }: MapOutputSource): void {
    this.#fetching.delete(mapIndex);
    this.#failures.delete(mapIndex);
    this.#fetched.add(mapIndex);
  }

  /** Returns how long to wait before `retry`. Until then, only an announcement starts the map again. */
  failed({ mapIndex, attemptId }: MapOutputSource): number {
    this.#fetching.delete(mapIndex);
    if (this.#latest.get(mapIndex)?.attemptId !== attemptId) return 0;
    const failuresBefore = this.#failures.get(mapIndex) ?? 0;
    this.#failures.set(mapIndex, failuresBefore + 1);
    return Math.min(RETRY_DELAY_MS_MAX, FIRST_RETRY_DELAY_MS * 2 ** failuresBefore);
  }

  retry(map: number): void {
    if (!this.#fetched.has(map) && !this.#fetching.has(map)) this.#ready.add(map);
  }

  /** Attempt ids, up to `count`. */
  unreachable(count: number): string[] {
    const maps = [...this.#failures].filter(([, failures]) => failures >= FAILURES_BEFORE_REPORT);
    return maps.slice(0, count).map(([map]) => this.#latest.get(map)!.attemptId);
  }
}

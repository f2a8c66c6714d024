import type { JobTrackerSettings } from "../settings.js";
import type { Tracker } from "./tracker.js";

/** The least time between the JobTracker's rounds of expiry and preemption. */
export const TICK_MS = 1000;

/**
 * Tells dead trackers from a deaf JobTracker. Silence is counted in ticks, not by the clock, so a
 * pause of this process is one tick however long it lasts. And when all trackers fall silent
 * together the network is the suspect: they get much longer, and a fresh start once one is heard.
 */
export class Liveness {
  readonly #expiryTicks: number;
  readonly #outageTicks: number;
  #tick = 0;
  #lastHeardTick = 0;
  #outageEndTick = 0;

  constructor({ trackerExpiryMs, outageExpiryMs }: JobTrackerSettings) {
    this.#expiryTicks = Math.ceil(trackerExpiryMs / TICK_MS);
    this.#outageTicks = Math.ceil(outageExpiryMs / TICK_MS);
  }

  heard(tracker: Tracker): void {
    if (this.#inOutage) this.#outageEndTick = this.#tick;
    this.#lastHeardTick = this.#tick;
    tracker.heardTick = this.#tick;
  }

  /** Returns the trackers that have expired. */
  tick(trackers: readonly Tracker[]): Tracker[] {
    this.#tick++;
    const heardSinceTick = this.#tick - (this.#inOutage ? this.#outageTicks : this.#expiryTicks);
    if (this.#outageEndTick >= heardSinceTick) return [];
    return trackers.filter((tracker) => tracker.heardTick < heardSinceTick);
  }

  get #inOutage(): boolean {
    return this.#tick - this.#lastHeardTick > Math.ceil(this.#expiryTicks / 2);
  }
}

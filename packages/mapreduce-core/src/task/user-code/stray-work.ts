import { setImmediate, setTimeout } from "node:timers/promises";

const WAIT_MS_MAX = 250;
const POLL_MS = 5;

/**
 * Notices work that a job started and did not await. Given a moment, such work shows itself by
 * emitting or throwing, which fails the task; otherwise its records would be missing without a word.
 */
export class StrayWork {
  readonly #before = countResources();

  async waitBriefly(): Promise<void> {
    await setImmediate();
    for (let waitedMs = 0; waitedMs < WAIT_MS_MAX && this.#hasGrown(); waitedMs += POLL_MS)
      await setTimeout(POLL_MS);
  }

  #hasGrown(): boolean {
    return [...countResources()].some(([kind, count]) => count > (this.#before.get(kind) ?? 0));
  }
}

/** Of what keeps the event loop alive. */
function countResources(): Map<string, number> {
  const counts = new Map<string, number>();
  for (const kind of process.getActiveResourcesInfo()) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
}

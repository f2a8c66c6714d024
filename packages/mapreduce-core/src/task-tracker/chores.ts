import { errorMessage, type Log } from "@tusker/rpc";

/** Background work whose failure must not end the tracker. */
export class Chores {
  readonly #log: Log;
  readonly #running = new Set<Promise<void>>();

  constructor(log: Log) {
    this.#log = log;
  }

  /** `purpose` completes "Could not …". */
  start(purpose: string, work: () => Promise<void>): Promise<void> {
    const chore: Promise<void> = work()
      .catch((error) => this.#log.error({ error: errorMessage(error) }, `Could not ${purpose}`))
      .finally(() => this.#running.delete(chore));
    this.#running.add(chore);
    return chore;
  }

  /** Waits for those started so far. */
  async finished(): Promise<void> {
    await Promise.all(this.#running);
  }
}

import { type Clock, errorMessage, type Log } from "@tusker/rpc";
import type { Notification } from "../../generated/job.js";
import type { JobStatus } from "../../generated/job_tracker.js";
import { LongPolls } from "./long-polls.js";

const REQUEST_TIMEOUT_MS = 5000;

/** Tells a job's notification URL that the job has ended. */
export class Notifier {
  readonly #log: Log;
  readonly #pauses: LongPolls;
  #closed = false;

  constructor(clock: Clock, log: Log) {
    this.#log = log;
    this.#pauses = new LongPolls(clock);
  }

  async notify({ url, retries, retryIntervalMs }: Notification, { jobId, state }: JobStatus): Promise<void> {
    const target = url.replaceAll("$jobId", jobId).replaceAll("$jobStatus", state);
    for (let retriesLeft = retries; ; retriesLeft--) {
      const problem = await get(target);
      if (problem === undefined) return;
      if (retriesLeft === 0 || this.#closed) {
        return this.#log.warn({ jobId }, `The job's end notification was not delivered: ${problem}`);
      }
      await this.#pauses.until(jobId, retryIntervalMs, () => false);
    }
  }

  /** Gives each notification that waits to be retried one last try, now. */
  close(): void {
    this.#closed = true;
    this.#pauses.close();
  }
}

/** Returns what went wrong, without the URL, which may hold a secret. */
async function get(url: string): Promise<string | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    await response.body?.cancel();
    return response.ok ? undefined : `the server answered ${response.status}.`;
  } catch (error) {
    return errorMessage((error as Error).cause ?? error).replaceAll(url, "its URL");
  }
}

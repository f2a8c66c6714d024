import type { Clock } from "./clock.js";
import { Waiters } from "./waiters.js";

const FIRST_DELAY_MS = 5;
/** Adds to the time that a fail-over takes. */
const DELAY_MS_MAX = 200;

/** The pause after `failures` failures in a row: next to nothing at first, as when daemons start together. */
export function backOff(clock: Clock, failures: number, signal?: AbortSignal): Promise<void> {
  return new Waiters(clock).wait(Math.min(FIRST_DELAY_MS * 2 ** failures, DELAY_MS_MAX), signal);
}

/** Repeats a call, with growing pauses, for as long as `mayRepeat` allows after each failure. */
export async function retry<Reply>(
  call: () => Promise<Reply>,
  mayRepeat: (error: unknown) => boolean,
  clock: Clock,
  signal?: AbortSignal,
): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (signal?.aborted || !mayRepeat(error)) throw error;
      await backOff(clock, failures, signal);
    }
  }
}

import { errorCode, TIMEOUT, UNAVAILABLE } from "../errors.js";
import { type Clock, systemClock } from "./clock.js";
import { retry } from "./retry.js";

/** The other side is down or out of reach. The request may or may not have taken effect. */
export function isOutage(error: unknown): boolean {
  return errorCode(error) === UNAVAILABLE || errorCode(error) === TIMEOUT;
}

export interface Patience {
  /** From the first failure. */
  readonly patienceMs: number;
  readonly signal?: AbortSignal | undefined;
  readonly clock?: Clock | undefined;
}

/** Repeats a call, which must be safe to repeat, until it is answered. */
export function throughOutage<Reply>(
  call: () => Promise<Reply>,
  { patienceMs, signal, clock = systemClock }: Patience,
): Promise<Reply> {
  let deadlineMs: number | undefined;
  const mayRepeat = (error: unknown): boolean => {
    deadlineMs ??= clock.now() + patienceMs;
    return isOutage(error) && clock.now() < deadlineMs;
  };
  return retry(call, mayRepeat, clock, signal);
}

import { backOff, type Clock, errorCode, systemClock, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";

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
export async function throughOutage<Reply>(
  call: () => Promise<Reply>,
  { patienceMs, signal, clock = systemClock }: Patience,
): Promise<Reply> {
  let deadlineMs: number | undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      deadlineMs ??= clock.now() + patienceMs;
      if (!isOutage(error) || signal?.aborted || clock.now() >= deadlineMs) throw error;
      await backOff(clock, failures, signal);
    }
  }
}

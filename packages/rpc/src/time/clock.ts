export type CancelTimer = () => void;

/** Time as a dependency, so that tests and simulators can supply their own. */
export interface Clock {
  /** Milliseconds since 1970. Never goes backwards. */
  now(): number;
  after(delayMs: number, callback: () => void): CancelTimer;
}

export const systemClock: Clock = {
  // Date.now() jumps when the wall clock is set, which would expire every lease at once.
  now: () => Math.floor(performance.timeOrigin + performance.now()),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Calls back each `intervalMs` until cancelled. */
export function every(clock: Clock, intervalMs: number, callback: () => void): CancelTimer {
  const tick = (): void => {
    cancel = clock.after(intervalMs, tick);
    callback();
  };
  let cancel = clock.after(intervalMs, tick);
  return () => cancel();
}

export function sleep(clock: Clock, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.after(delayMs, resolve));
}

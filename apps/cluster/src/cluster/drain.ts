import { ENDING_SIGNALS } from "../run/interruption.js";
import type { ClusterDescription } from "./folder.js";

export const DEFAULT_DRAIN_SETTINGS = { timeoutMs: 60_000 };

export interface StopSignals {
  /** Aborts on any signal to stop. */
  readonly asked: AbortSignal;
  /** Aborts on any but a first SIGTERM, which leaves time to drain. */
  readonly hurried: AbortSignal;
}

export function stopSignals(): StopSignals {
  const [asked, hurried] = [new AbortController(), new AbortController()];
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      if (signal !== "SIGTERM" || asked.signal.aborted) hurried.abort();
      asked.abort();
    });
  }
  return { asked: asked.signal, hurried: hurried.signal };
}

export function drainTimeoutMs({ config }: ClusterDescription): number {
  return config.drain?.timeoutMs ?? DEFAULT_DRAIN_SETTINGS.timeoutMs;
}

import { useEffect, useState } from "preact/hooks";
import { call } from "./api.js";

const PAUSE_MS_MIN = 1000;
/** A page that is costly to load is loaded less often. */
const PAUSE_PER_LOAD = 10;
const PAUSE_MS_MAX = 15_000;

export interface Live<Data> {
  /** The last answer, which stays through a failure. */
  readonly data?: Data | undefined;
  readonly error?: string;
}

/** Loads, and goes on loading while the tab is in view. A new `key` starts afresh. */
export function useLive<Data>(
  key: string,
  load: (signal: AbortSignal) => Promise<Data>,
  repeats = true,
): Live<Data> {
  const [state, setState] = useState<Live<Data> & { key: string }>({ key });

  useEffect(() => {
    const stop = new AbortController();
    let [timer, frame] = [0, 0];
    async function refresh(): Promise<void> {
      const startMs = performance.now();
      const outcome: Live<Data> = await load(stop.signal).then(
        (data) => ({ data }),
        (error: Error) => ({ error: error.message }),
      );
      if (stop.signal.aborted) return;
      setState((before) => ({ key, data: before.key === key ? before.data : undefined, ...outcome }));
      if (!repeats && !outcome.error) return;
      const pauseMs = Math.min(PAUSE_MS_MAX, PAUSE_MS_MIN + PAUSE_PER_LOAD * (performance.now() - startMs));
      // A hidden tab gets no frames.
      timer = setTimeout(() => (frame = requestAnimationFrame(refresh)), pauseMs);
    }
    void refresh();
    return () => {
      stop.abort();
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [key, repeats]);

  return state.key === key ? state : {};
}

export function useApi<Data>(path: string, repeats = true): Live<Data> {
  return useLive(path, (signal) => call<Data>(path, { signal }), repeats);
}

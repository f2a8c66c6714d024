import type { Clock } from "@tusker/rpc";

export interface Reply {
  readonly kind: "result" | "failure";
  readonly payload: Uint8Array;
}

const GENERATION_BYTES_MAX = 8 * 1024 * 1024;
/** What an entry costs besides its payload: the key, the objects and the slot. */
const ENTRY_BYTES = 400;
const STRAYS_MAX = 10_000;

/**
 * What became of recent requests, in bounded memory. It knows how far back it is complete, so a
 * request that was forgotten is never mistaken for one that did not arrive.
 */
export class ReplyMemory {
  readonly #clock: Clock;
  readonly #running = new Set<string>();
  /** Requests that went missing, oldest first, and whether a copy has run. A paused server may hold another. */
  readonly #strays = new Map<string, boolean>();
  // Dropping a whole generation at a time costs nothing per request.
  #newer = new Map<string, Reply>();
  #older = new Map<string, Reply>();
  #newerBytes = 0;
  #newerSinceMs: number;
  #olderSinceMs: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#newerSinceMs = this.#olderSinceMs = clock.now();
  }

  /** Every request that arrived less than this long ago is known. */
  get completeForMs(): number {
    return this.#clock.now() - this.#olderSinceMs;
  }

  recall(id: string): Reply | "running" | undefined {
    return this.#running.has(id) ? "running" : (this.#newer.get(id) ?? this.#older.get(id));
  }

  /** Notes that a probe came for a request that did not. */
  miss(id: string): void {
    if (!this.#strays.has(id)) this.#strays.set(id, false);
    if (this.#strays.size > STRAYS_MAX) this.#strays.delete(this.#strays.keys().next().value!);
  }

  /** Whether a request that went missing has run since, however long ago. */
  hasStrayRun(id: string): boolean {
    return this.#strays.get(id) ?? false;
  }

  start(id: string): void {
    if (this.#strays.has(id)) this.#strays.set(id, true);
    this.#running.add(id);
  }

  finish(id: string, reply: Reply): void {
    if (this.#newerBytes >= GENERATION_BYTES_MAX) {
      this.#older = this.#newer;
      this.#olderSinceMs = this.#newerSinceMs;
      this.#newer = new Map();
      this.#newerSinceMs = this.#clock.now();
      this.#newerBytes = 0;
    }
    this.#running.delete(id);
    this.#newer.set(id, reply);
    this.#newerBytes += reply.payload.length + ENTRY_BYTES;
  }
}

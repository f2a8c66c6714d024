import {
  type Chunks,
  checkStreamRequestSize,
  type ExchangeOptions,
  type StreamHandler,
} from "../streams/byte-streams.js";
import { type Clock, systemClock } from "../time/clock.js";
import { Link, type Wire } from "./link.js";

export interface LivenessOptions {
  /** How long a client waits for a sign of life from a server. */
  readonly serverSilenceMsMax?: number;
  /** The reverse. Generous, since a client may be running code that blocks its event loop. */
  readonly clientSilenceMsMax?: number;
  readonly clock?: Clock;
}

export const LIVENESS_DEFAULTS: Required<LivenessOptions> = {
  serverSilenceMsMax: 10_000,
  clientSilenceMsMax: 600_000,
  clock: systemClock,
};

/** The open exchanges of one client or one server: all of `ByteStreams` that is not the wire. */
export class Exchanges {
  readonly #liveness: Required<LivenessOptions>;
  readonly #links = new Set<Link>();

  constructor(liveness: LivenessOptions) {
    this.#liveness = { ...LIVENESS_DEFAULTS, ...liveness };
  }

  /** Plays the client. `dial` sends the request, and from a later turn on feeds the link. */
  async *call(
    endpoint: string,
    request: Uint8Array,
    { body, signal }: ExchangeOptions,
    dial: (link: () => Link) => Wire,
  ): Chunks {
    signal?.throwIfAborted();
    checkStreamRequestSize(request);
    const link: Link = this.#open(
      dial(() => link),
      endpoint,
      this.#liveness.serverSilenceMsMax,
    );
    const hangUp = (): void => link.break("the client left");
    signal?.addEventListener("abort", hangUp);
    try {
      void link.write(body ?? []);
      for await (const chunk of link.read()) {
        signal?.throwIfAborted();
        yield chunk;
      }
      link.finish();
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  /** Plays the server. The caller feeds the link that it gets. */
  answer(wire: Wire, request: Uint8Array, handler: StreamHandler): Link {
    const link = this.#open(wire, "the client", this.#liveness.clientSilenceMsMax);
    // Inside a generator, a handler that throws at once fails like one that throws later.
    async function* reply(): Chunks {
      yield* handler(request, link.read());
    }
    void link.write(reply()).then(() => link.finish());
    return link;
  }

  breakAll(cause: string): void {
    for (const link of this.#links) link.break(cause);
  }

  #open(wire: Wire, peer: string, silenceMsMax: number): Link {
    const link = new Link(
      {
        send: wire.send,
        close: (orderly) => {
          this.#links.delete(link);
          wire.close(orderly);
        },
      },
      { peer, silenceMsMax, clock: this.#liveness.clock },
    );
    this.#links.add(link);
    return link;
  }
}

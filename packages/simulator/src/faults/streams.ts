import { type ByteStreams, type Chunks, MemoryStreams, RpcError, UNAVAILABLE } from "@tusker/rpc";
import type { Network } from "./network.js";
import type { Process } from "./process.js";

/** Connections that keep their bytes in order, and break where a message would be lost. */
export class Streams {
  readonly #network: Network;
  readonly #wires = new MemoryStreams();
  readonly #servers = new Map<string, Process>();

  constructor(network: Network) {
    this.#network = network;
  }

  streamsOf(process: Process): ByteStreams {
    return {
      serve: async (handler) => {
        const server = await this.#wires.serve(handler);
        this.#servers.set(server.endpoint, process);
        process.atDeath.add(server.close);
        return server;
      },
      exchange: (endpoint, request, { body, signal } = {}) => {
        const server = this.#servers.get(endpoint)!;
        const options = {
          ...(signal && { signal }),
          ...(body && { body: this.#carry(body, process, server) }),
        };
        const reply = this.#wires.exchange(endpoint, request, options);
        return this.#carry(this.#once(this.#hop(process, server, signal), reply), server, process, signal);
      },
      close: async () => {},
    };
  }

  async *#once(connected: Promise<void>, reply: Chunks): Chunks {
    await connected;
    yield* reply;
  }

  async *#carry(chunks: Chunks, from: Process, to: Process, signal?: AbortSignal): Chunks {
    try {
      for await (const chunk of chunks) {
        await this.#hop(from, to, signal);
        yield chunk;
      }
    } finally {
      // The end travels too, and so does a failure.
      await this.#hop(from, to, signal);
    }
  }

  #hop(from: Process, to: Process, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const end = (outcome: () => void): void => {
        to.atDeath.delete(lose);
        signal?.removeEventListener("abort", abort);
        outcome();
      };
      const abort = (): void => end(() => reject(signal?.reason));
      const breaks = (): void => end(() => reject(new RpcError(UNAVAILABLE, "The connection broke.")));
      const lose = (): void => to.world.after(this.#network.noticeMs(), breaks);
      const arrive = (): void => to.deliver(() => end(resolve));
      signal?.addEventListener("abort", abort);
      to.atDeath.add(lose);
      if (from.isAlive && to.isAlive) this.#network.send(from.host, to.host, arrive, lose);
      else lose();
    });
  }
}

import type { ByteStreams, Chunks, ExchangeOptions, StreamHandler, StreamServer } from "./byte-streams.js";
import { RpcError, toRpcError, UNAVAILABLE } from "./errors.js";

/** Connects parties in one process. Opens no port. */
export class MemoryStreams implements ByteStreams {
  readonly #handlers = new Map<string, StreamHandler>();
  #serversStarted = 0;

  async serve(handler: StreamHandler): Promise<StreamServer> {
    const endpoint = `memory:${this.#serversStarted++}`;
    this.#handlers.set(endpoint, handler);
    return { endpoint, close: async () => void this.#handlers.delete(endpoint) };
  }

  async *exchange(endpoint: string, request: Uint8Array, { body, signal }: ExchangeOptions = {}): Chunks {
    const handlers = this.#handlers;
    function listeningHandler(): StreamHandler {
      const handler = handlers.get(endpoint);
      if (!handler) throw new RpcError(UNAVAILABLE, `Nothing listens at ${endpoint}.`);
      return handler;
    }
    async function* whileConnected(chunks: Chunks | Iterable<Uint8Array>): Chunks {
      try {
        for await (const chunk of chunks) {
          signal?.throwIfAborted();
          listeningHandler();
          yield chunk;
        }
      } catch (error) {
        signal?.throwIfAborted();
        throw toRpcError(error);
      }
    }
    signal?.throwIfAborted();
    yield* whileConnected(listeningHandler()(request, whileConnected(body ?? [])));
  }

  async close(): Promise<void> {
    this.#handlers.clear();
  }
}

import { RpcError, toRpcError, UNAVAILABLE } from "../errors.js";
import {
  type ByteStreams,
  type Chunks,
  checkStreamRequestSize,
  type ExchangeOptions,
  type StreamHandler,
  type StreamServer,
} from "./byte-streams.js";

interface MemoryServer {
  readonly handler: StreamHandler;
  readonly connections: Set<AbortController>;
}

/** Connects parties in one process. Opens no port, and holds no chunk between them. */
export class MemoryStreams implements ByteStreams {
  readonly #servers = new Map<string, MemoryServer>();
  #serversStarted = 0;

  async serve(handler: StreamHandler): Promise<StreamServer> {
    const endpoint = `memory:${this.#serversStarted++}`;
    this.#servers.set(endpoint, { handler, connections: new Set() });
    return { endpoint, close: async () => this.#stop(endpoint) };
  }

  async *exchange(endpoint: string, request: Uint8Array, { body, signal }: ExchangeOptions = {}): Chunks {
    signal?.throwIfAborted();
    checkStreamRequestSize(request);
    const server = this.#servers.get(endpoint);
    if (!server) throw new RpcError(UNAVAILABLE, `Nothing listens at ${endpoint}.`);

    const connection = new AbortController();
    const hangUp = (): void => connection.abort(new RpcError(UNAVAILABLE, "The client left."));
    signal?.addEventListener("abort", hangUp);
    server.connections.add(connection);
    try {
      const reply = server.handler(request, whileConnected(body ?? nothing(), connection.signal));
      yield* whileConnected(reply, connection.signal);
    } catch (error) {
      signal?.throwIfAborted();
      throw toRpcError(error);
    } finally {
      signal?.removeEventListener("abort", hangUp);
      server.connections.delete(connection);
    }
  }

  async close(): Promise<void> {
    for (const endpoint of this.#servers.keys()) this.#stop(endpoint);
  }

  #stop(endpoint: string): void {
    for (const connection of this.#servers.get(endpoint)?.connections ?? []) {
      connection.abort(new RpcError(UNAVAILABLE, `${endpoint} was closed.`));
    }
    this.#servers.delete(endpoint);
  }
}

async function* nothing(): Chunks {}

/** Passes chunks on until the connection breaks, even if their source is stuck by then. */
async function* whileConnected(chunks: Chunks, connection: AbortSignal): Chunks {
  const source = chunks[Symbol.asyncIterator]();
  let interrupt: ((reason: unknown) => void) | undefined;
  const onBreak = (): void => interrupt?.(connection.reason);
  connection.addEventListener("abort", onBreak);
  try {
    for (;;) {
      connection.throwIfAborted();
      const next = await new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
        interrupt = reject;
        source.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    throw toRpcError(error);
  } finally {
    connection.removeEventListener("abort", onBreak);
    const ended = source.return?.().catch(() => {});
    if (!connection.aborted) await ended;
  }
}

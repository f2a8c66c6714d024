import { RpcError, toRpcError, UNAVAILABLE } from "../errors.js";
import { type Clock, systemClock } from "../time/clock.js";
import {
  type CallOptions,
  checkMessageSize,
  type Listener,
  PendingReply,
  type RequestHandler,
  type Transport,
} from "./transport.js";

/** Connects parties in one process, under the same limits as a network. */
export class MemoryTransport implements Transport {
  readonly #clock: Clock;
  readonly #handlers = new Map<string, RequestHandler>();
  readonly #pending = new Set<PendingReply>();

  constructor(clock: Clock = systemClock) {
    this.#clock = clock;
  }

  async request(
    address: string,
    method: string,
    request: Uint8Array,
    options?: CallOptions,
  ): Promise<Uint8Array> {
    options?.signal?.throwIfAborted();
    checkMessageSize(method, request);
    const handler = this.#handlers.get(address);
    if (!handler) throw new RpcError(UNAVAILABLE, `Nothing listens at ${address}.`);

    const reply = new PendingReply(this.#clock, address, method, options);
    // The handler starts on a later turn, as it would behind a socket.
    Promise.resolve()
      .then(async () => checkMessageSize(method, await handler(method, request)))
      .then(reply.resolve, (error) => reply.reject(toRpcError(error)));
    this.#pending.add(reply);
    try {
      return await reply.promise;
    } finally {
      this.#pending.delete(reply);
    }
  }

  async listen(address: string, handler: RequestHandler): Promise<Listener> {
    this.#handlers.set(address, handler);
    return {
      close: async () => {
        if (this.#handlers.get(address) === handler) this.#handlers.delete(address);
      },
    };
  }

  async close(): Promise<void> {
    this.#handlers.clear();
    for (const reply of this.#pending) reply.reject(new RpcError(UNAVAILABLE, "The transport was closed."));
  }
}

import { type Clock, systemClock } from "./clock.js";
import { RpcError, TIMEOUT, toRpcError, UNAVAILABLE } from "./errors.js";
import {
  type CallOptions,
  checkMessageSize,
  DEFAULT_TIMEOUT_MS,
  type Listener,
  type RequestHandler,
  type Transport,
} from "./transport.js";

/** Connects parties in one process, under the same limits as a network. */
export class MemoryTransport implements Transport {
  readonly #clock: Clock;
  readonly #handlers = new Map<string, RequestHandler>();
  readonly #openRequests = new Set<(reason: unknown) => void>();

  constructor(clock: Clock = systemClock) {
    this.#clock = clock;
  }

  async request(
    address: string,
    method: string,
    request: Uint8Array,
    { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: CallOptions = {},
  ): Promise<Uint8Array> {
    signal?.throwIfAborted();
    checkMessageSize(method, request);
    const handler = this.#handlers.get(address);
    if (!handler) throw new RpcError(UNAVAILABLE, `Nothing listens at ${address}.`);

    let fail!: (reason: unknown) => void;
    const reply = new Promise<Uint8Array>((resolve, reject) => {
      fail = reject;
      // The handler starts on a later turn, as it would behind a socket.
      Promise.resolve()
        .then(async () => checkMessageSize(method, await handler(method, request)))
        .then(resolve, (error) => reject(toRpcError(error)));
    });
    const abort = (): void => fail(signal?.reason);
    const cancelTimer = this.#clock.after(timeoutMs, () =>
      fail(new RpcError(TIMEOUT, `${address} did not answer ${method} within ${timeoutMs} ms.`)),
    );
    signal?.addEventListener("abort", abort);
    this.#openRequests.add(fail);
    try {
      return await reply;
    } finally {
      cancelTimer();
      signal?.removeEventListener("abort", abort);
      this.#openRequests.delete(fail);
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
    for (const fail of this.#openRequests) fail(new RpcError(UNAVAILABLE, "The transport was closed."));
  }
}

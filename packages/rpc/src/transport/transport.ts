import { MESSAGE_TOO_LARGE, RpcError, TIMEOUT } from "../errors.js";
import type { Clock } from "../time/clock.js";

export interface CallOptions {
  /** Defaults to {@link DEFAULT_TIMEOUT_MS}. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

export type RequestHandler = (method: string, request: Uint8Array) => Promise<Uint8Array>;

export interface Listener {
  close(): Promise<void>;
}

/** Small requests and replies between named parties. Bulk data goes through `ByteStreams`. */
export interface Transport {
  /**
   * Runs the handler at `address` at most once, however often the transport has to resend.
   * Rejects with an `RpcError` that carries the handler's code and message, or the transport's.
   */
  request(address: string, method: string, request: Uint8Array, options?: CallOptions): Promise<Uint8Array>;
  listen(address: string, handler: RequestHandler): Promise<Listener>;
  /** Ends every listener and rejects every open request. */
  close(): Promise<void>;
}

export const DEFAULT_TIMEOUT_MS = 30_000;

/** Leaves room for headers under the 1 MiB that a NATS server allows by default. */
export const MESSAGE_BYTES_MAX = 1_000_000;

export function checkMessageSize(method: string, message: Uint8Array): Uint8Array {
  if (message.length <= MESSAGE_BYTES_MAX) return message;
  throw new RpcError(
    MESSAGE_TOO_LARGE,
    `A ${method} message has ${message.length} bytes; the limit is ${MESSAGE_BYTES_MAX}. Send it in pages.`,
  );
}

/** For implementers: a request's reply, which rejects by itself on a timeout or an abort. */
export class PendingReply {
  readonly promise: Promise<Uint8Array>;
  resolve!: (reply: Uint8Array) => void;
  reject!: (reason: unknown) => void;

  constructor(
    clock: Clock,
    address: string,
    method: string,
    { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: CallOptions = {},
  ) {
    signal?.throwIfAborted();
    const abort = (): void => this.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    const cancelTimer = clock.after(timeoutMs, () =>
      this.reject(new RpcError(TIMEOUT, `${address} did not answer ${method} within ${timeoutMs} ms.`)),
    );
    this.promise = new Promise<Uint8Array>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    }).finally(() => {
      cancelTimer();
      signal?.removeEventListener("abort", abort);
    });
  }
}

import { MESSAGE_TOO_LARGE, RpcError } from "../errors.js";
import type { Listener } from "../transport/transport.js";

/** Bytes in order. A chunk belongs to whoever receives it: the sender never reuses its memory. */
export type Chunks = AsyncIterable<Uint8Array>;

/** Answers one exchange. It may reply while `body` is still arriving. */
export type StreamHandler = (request: Uint8Array, body: Chunks) => Chunks;

export interface StreamServer extends Listener {
  /** What a client passes to `exchange`. Holds no secret. */
  readonly endpoint: string;
}

export interface ExchangeOptions {
  readonly body?: Chunks;
  readonly signal?: AbortSignal;
}

/** Bulk bytes between two parties, with back-pressure in both directions. */
export interface ByteStreams {
  serve(handler: StreamHandler): Promise<StreamServer>;
  /**
   * Sends `request` (up to {@link STREAM_REQUEST_BYTES_MAX}) and `body`, and yields the reply.
   * Chunk boundaries are not kept. A failure on either side, however late, is thrown on the other
   * as an `RpcError`: a stream that ends quietly is whole. Leaving the loop ends the handler.
   */
  exchange(endpoint: string, request: Uint8Array, options?: ExchangeOptions): Chunks;
  close(): Promise<void>;
}

export const STREAM_REQUEST_BYTES_MAX = 8192;

export function checkStreamRequestSize(request: Uint8Array): void {
  if (request.length <= STREAM_REQUEST_BYTES_MAX) return;
  throw new RpcError(
    MESSAGE_TOO_LARGE,
    `A stream's request has ${request.length} bytes; the limit is ${STREAM_REQUEST_BYTES_MAX}. Send the rest as its body.`,
  );
}

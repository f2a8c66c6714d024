import { decodeError, encodeError, RpcError, UNAVAILABLE } from "../errors.js";
import type { Chunks } from "../streams/byte-streams.js";
import { SPARE_CHUNK_BYTES } from "../streams/spare-chunks.js";
import { type CancelTimer, type Clock, every } from "../time/clock.js";

export const Frame = {
  data: 0,
  /** How many bytes the reader has taken so far. Sent every heartbeat too, as a sign of life. */
  credit: 1,
  end: 2,
  failure: 3,
} as const;
export type Frame = (typeof Frame)[keyof typeof Frame];

/** So a spare chunk is one frame, and is free once that has been sent. */
export const FRAME_BYTES_MAX = SPARE_CHUNK_BYTES;
/** The most that a sender may be ahead of its reader. */
export const WINDOW_BYTES = 8 * FRAME_BYTES_MAX;
const HEARTBEAT_MS = 1000;
export const NO_BYTES = new Uint8Array(0);

/** Carries frames to the other end in order, or breaks. It never has to hold more than a window. */
export interface Wire {
  readonly send: (frame: Frame, payload: Uint8Array) => void;
  /** Called once. Frames that were sent must still arrive if `orderly`. */
  readonly close: (orderly: boolean) => void;
}

export interface LinkOptions {
  /** Names the other end in errors. */
  readonly peer: string;
  readonly silenceMsMax: number;
  readonly clock: Clock;
}

/**
 * One end of an exchange, on any wire. Back-pressure comes from credits and not from a full wire,
 * so failures and heartbeats get past a paused reader: that is how a pause differs from a stall.
 */
export class Link {
  readonly #wire: Wire;
  readonly #options: LinkOptions;
  readonly #stopHeartbeat: CancelTimer;
  #silentMs = 0;
  #closed = false;

  #sentBytes = 0;
  #peerTookBytes = 0;
  #wakeSender: (() => void) | undefined;

  #arrived: Uint8Array[] = [];
  #takenBytes = 0;
  #creditedBytes = 0;
  #outcome: "whole" | Error | undefined;
  #wakeReader: (() => void) | undefined;

  constructor(wire: Wire, options: LinkOptions) {
    this.#wire = wire;
    this.#options = options;
    this.#stopHeartbeat = every(options.clock, HEARTBEAT_MS, () => this.#beat());
  }

  /** The wire calls this for each frame. A data frame may come in pieces. */
  receive(frame: Frame, payload: Uint8Array): void {
    if (this.#closed) return;
    this.#silentMs = 0;
    if (frame === Frame.credit) {
      this.#peerTookBytes = Number(new TextDecoder().decode(payload));
      this.#wakeSender?.();
      return;
    }
    if (frame === Frame.data) this.#arrived.push(payload);
    else this.#outcome ??= frame === Frame.end ? "whole" : decodeError(payload);
    this.#wakeReader?.();
  }

  /** What the other end sends. All that came before a failure is yielded before it is thrown. */
  async *read(): Chunks {
    while (this.#arrived.length > 0 || this.#outcome === undefined) {
      if (this.#arrived.length === 0) await new Promise<void>((wake) => (this.#wakeReader = wake));
      for (const chunk of this.#arrived.splice(0)) {
        this.#takenBytes += chunk.length;
        if (this.#takenBytes - this.#creditedBytes >= WINDOW_BYTES / 4) this.#sendCredit();
        yield chunk;
      }
    }
    if (this.#outcome !== "whole") throw this.#outcome;
  }

  /** Sends `chunks` and then their end or their failure. Stops early if the link closes. */
  async write(chunks: Chunks | Iterable<Uint8Array>): Promise<void> {
    try {
      for await (const chunk of chunks) {
        for (let at = 0; at < chunk.length && !this.#closed; ) {
          if (this.#sentBytes - this.#peerTookBytes >= WINDOW_BYTES) {
            await new Promise<void>((wake) => (this.#wakeSender = wake));
            continue;
          }
          const piece = chunk.subarray(at, at + FRAME_BYTES_MAX);
          at += piece.length;
          this.#sentBytes += piece.length;
          this.#send(Frame.data, piece);
        }
        if (this.#closed) return;
      }
      this.#send(Frame.end, NO_BYTES);
    } catch (error) {
      this.#send(Frame.failure, encodeError(error));
    }
  }

  /** The exchange is over: lets what was sent arrive. */
  finish(): void {
    this.#close(true, () => this.#lost("it ended the exchange"));
  }

  /** Drops the wire. Unless its stream is already whole, the reader gets an error that gives `cause`. */
  break(cause: string | RpcError): void {
    this.#close(false, () => (typeof cause === "string" ? this.#lost(cause) : cause));
  }

  #close(orderly: boolean, error: () => Error): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#outcome ??= error();
    this.#stopHeartbeat();
    this.#wire.close(orderly);
    this.#wakeReader?.();
    this.#wakeSender?.();
  }

  #lost(cause: string): RpcError {
    return new RpcError(UNAVAILABLE, `Lost the stream with ${this.#options.peer}: ${cause}.`);
  }

  // Silence is counted in beats, not read off the clock, so that a pause of this process is not
  // blamed on the other.
  #beat(): void {
    this.#silentMs += HEARTBEAT_MS;
    if (this.#silentMs <= this.#options.silenceMsMax) this.#sendCredit();
    else this.break(`no sign of life for ${this.#options.silenceMsMax} ms`);
  }

  #sendCredit(): void {
    this.#creditedBytes = this.#takenBytes;
    this.#send(Frame.credit, Buffer.from(String(this.#takenBytes)));
  }

  #send(frame: Frame, payload: Uint8Array): void {
    if (!this.#closed) this.#wire.send(frame, payload);
  }
}

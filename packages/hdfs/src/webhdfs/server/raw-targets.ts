import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { Duplex } from "node:stream";

type Done = (error?: Error | null) => void;

const NEWLINE = 0x0a;

/**
 * A connection whose request lines have their non-ASCII bytes percent-encoded. Hadoop's client sends
 * such paths raw, and Node's parser refuses them before any handler runs.
 *
 * Only the parser knows where a body ends, so this buffers nothing: by the time that a chunk arrives, the
 * one before has been parsed, and `latestRequest` tells whether this one can be part of a body.
 */
export class EscapingConnection extends Duplex {
  /** For the server to set. */
  latestRequest: IncomingMessage | undefined;
  readonly #socket: Socket;

  constructor(socket: Socket) {
    super({ readableHighWaterMark: 0 });
    this.#socket = socket
      .on("data", (chunk: Buffer) => {
        const isInBody = this.latestRequest?.complete === false;
        if (!this.push(isInBody ? chunk : escapeFirstLine(chunk))) socket.pause();
      })
      .on("end", () => this.push(null))
      .on("error", (error) => this.destroy(error))
      .on("close", () => this.destroy());
  }

  override _read(): void {
    this.#socket.resume();
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    this.#socket.cork();
    for (const [at, { chunk }] of chunks.entries())
      this.#socket.write(chunk, at === chunks.length - 1 ? done : undefined);
    this.#socket.uncork();
  }

  override _final(done: Done): void {
    this.#socket.once("close", () => done()).destroySoon();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.#socket.destroy();
    done(error);
  }
}

function escapeFirstLine(chunk: Buffer): Buffer {
  const end = chunk.includes(NEWLINE) ? chunk.indexOf(NEWLINE) : chunk.length;
  const line = chunk.toString("latin1", 0, end);
  const escaped = line.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  return escaped === line ? chunk : Buffer.concat([Buffer.from(escaped, "latin1"), chunk.subarray(end)]);
}

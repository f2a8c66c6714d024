import type { IncomingMessage, OutgoingMessage } from "node:http";
import { FRAME_BYTES_MAX, Frame, type Link, type Wire } from "../link/link.js";
import { returnIfSpare } from "../streams/spare-chunks.js";

/** In an HTTP body a frame is its kind (one byte), its length (four, big-endian) and its payload. */
const HEADER_BYTES = 5;

export function wireTo(message: OutgoingMessage): Wire {
  return {
    send(frame, payload) {
      const header = Buffer.allocUnsafe(HEADER_BYTES);
      header.writeUInt8(frame);
      header.writeUInt32BE(payload.length, 1);
      // node:http gathers the writes of one turn into one system call.
      message.write(header);
      if (payload.length > 0) message.write(payload, () => returnIfSpare(payload));
    },
    close: (orderly) => void (orderly ? message.end() : message.destroy()),
  };
}

export function feed(link: Link, message: IncomingMessage): void {
  const parser = new FrameParser(link);
  // Events and not iteration, which would copy whatever chunks are waiting into one.
  message.on("data", (bytes: Buffer) => parser.push(bytes));
  message.on("end", () => link.finish());
  message.on("error", (error) => link.break(error.message));
}

/** Finds frames in bytes cut anywhere. Data goes on in pieces, uncopied; other frames are gathered. */
export class FrameParser {
  readonly #link: Pick<Link, "receive" | "break">;
  readonly #header = Buffer.alloc(HEADER_BYTES);
  #headerBytes = 0;
  #missingBytes = 0;
  #gathered: Buffer[] = [];

  constructor(link: Pick<Link, "receive" | "break">) {
    this.#link = link;
  }

  push(bytes: Buffer): void {
    for (let at = 0; at < bytes.length; ) {
      if (this.#headerBytes < HEADER_BYTES) {
        this.#header[this.#headerBytes++] = bytes[at++]!;
        if (this.#headerBytes < HEADER_BYTES) continue;
        this.#missingBytes = this.#header.readUInt32BE(1);
      }
      const frame = this.#header[0] as Frame;
      if (frame > Frame.failure || this.#missingBytes > FRAME_BYTES_MAX) {
        this.#link.break("it sent something that is not a Tusker stream");
        return;
      }
      const piece = bytes.subarray(at, at + this.#missingBytes);
      at += piece.length;
      this.#missingBytes -= piece.length;
      if (frame !== Frame.data) this.#gathered.push(piece);
      else if (piece.length > 0) this.#link.receive(frame, piece);

      if (this.#missingBytes > 0) return;
      this.#headerBytes = 0;
      if (frame !== Frame.data) this.#link.receive(frame, Buffer.concat(this.#gathered.splice(0)));
    }
  }
}

import type { Msg } from "@nats-io/transport-node";
import { type Frame, type Link, NO_BYTES, type Wire } from "@tusker/rpc/link";
import { type Connection, isUndelivered } from "./connection.js";

export const OPEN = "open";
const CLOSE = "close";

/**
 * One end of an exchange on NATS. Each message goes to `PEER.NUMBER.KIND`: the payload needs no
 * header and so no copy, and a gap in the numbers shows a loss.
 */
export class StreamWire implements Wire {
  readonly #connection: Connection;
  readonly #ownSubject: string;
  readonly #peerSubject: string;
  readonly #onClose: () => void;
  #sent = 0;
  #received = 0;

  constructor(connection: Connection, subjects: { own: string; peer: string }, onClose: () => void) {
    this.#connection = connection;
    this.#ownSubject = subjects.own;
    this.#peerSubject = subjects.peer;
    this.#onClose = onClose;
  }

  readonly send = (kind: Frame | typeof OPEN | typeof CLOSE, payload: Uint8Array): void => {
    // With a reply subject, the server says at once when the peer is gone.
    this.#connection.publish(
      `${this.#peerSubject}.${this.#sent++}.${kind}`,
      payload,
      `${this.#ownSubject}.-`,
    );
  };

  readonly close = (): void => {
    this.send(CLOSE, NO_BYTES);
    this.#onClose();
  };

  /** `tokens` are those that follow this end's own subject. */
  deliver(link: Link, [number, kind]: readonly string[], message: Msg): void {
    if (isUndelivered(message)) link.break("nothing listens there");
    else if (Number(number) !== this.#received++) link.break("NATS lost a message");
    else if (kind === CLOSE) link.finish();
    else if (kind !== OPEN) link.receive(Number(kind) as Frame, message.data);
  }
}

/** The subject of the end that sent `message`. */
export function senderOf(message: Msg): string | undefined {
  return message.reply?.replace(/\.-$/, "");
}

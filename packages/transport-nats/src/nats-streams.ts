import type { ByteStreams, Chunks, ExchangeOptions, StreamHandler, StreamServer } from "@tusker/rpc";
import { RpcError, UNAVAILABLE } from "@tusker/rpc";
import { Exchanges, type Link, type LivenessOptions } from "@tusker/rpc/link";
import { Connection, type NatsOptions } from "./connection.js";
import { OPEN, StreamWire, senderOf } from "./stream-wire.js";
import { addressSubject, isInbox, randomToken } from "./subjects.js";

export interface NatsStreamsOptions extends NatsOptions, LivenessOptions {
  /** What a credential must be allowed to reach to use this instance's servers. Defaults to `streams`. */
  readonly address?: string;
}

const ENDPOINT = /^nats:(tusker\.to\.[^\s.*>]+\.[\w-]+)$/;

/** Byte streams for parties that cannot reach each other, on a connection of their own. */
export class NatsStreams implements ByteStreams {
  readonly #connection: Connection;
  readonly #address: string;
  readonly #liveness: LivenessOptions;
  readonly #calls: Exchanges;
  readonly #callsBySubject = new Map<string, () => Link>();
  readonly #servers = new Set<StreamServer>();

  static async connect(options: NatsStreamsOptions): Promise<NatsStreams> {
    return new NatsStreams(await Connection.open(options), options);
  }

  private constructor(connection: Connection, { address = "streams", ...liveness }: NatsStreamsOptions) {
    this.#connection = connection;
    this.#address = address;
    this.#liveness = liveness;
    this.#calls = new Exchanges(liveness);
    void connection.watch({
      refused: (subject, error) =>
        this.#callsBySubject
          .get(subject.replace(`.0.${OPEN}`, ""))?.()
          .break(error),
    });
  }

  async serve(handler: StreamHandler): Promise<StreamServer> {
    const subject = `${addressSubject(this.#address)}.${randomToken()}`;
    const answers = new Exchanges(this.#liveness);
    const open = new Map<string, { wire: StreamWire; link: Link }>();

    const stopListening = await this.#connection.listen(subject, ([id = "", ...tokens], message) => {
      const known = open.get(id);
      if (known) return known.wire.deliver(known.link, tokens, message);
      const peer = senderOf(message);
      if (!isInbox(peer)) return;
      const wire = new StreamWire(this.#connection, { own: `${subject}.${id}`, peer }, () => open.delete(id));
      // The client missed the end of this exchange, or its start never came.
      if (tokens[1] !== OPEN) return wire.close();
      const link = answers.answer(wire, message.data, handler);
      open.set(id, { wire, link });
      wire.deliver(link, tokens, message);
    });
    const server: StreamServer = {
      endpoint: `nats:${subject}`,
      close: () => {
        this.#servers.delete(server);
        answers.breakAll("the server was closed");
        return stopListening();
      },
    };
    this.#servers.add(server);
    return server;
  }

  exchange(endpoint: string, request: Uint8Array, options: ExchangeOptions = {}): Chunks {
    return this.#calls.call(endpoint, request, options, (link) => {
      const server = ENDPOINT.exec(endpoint)?.[1];
      if (!server) throw new RpcError(UNAVAILABLE, `${endpoint} is not a NATS endpoint.`);
      const subjects = { own: this.#connection.newInbox(), peer: `${server}.${randomToken()}` };
      const subscription = this.#connection.subscribe(subjects.own, (tokens, message) =>
        wire.deliver(link(), tokens, message),
      );
      const wire = new StreamWire(this.#connection, subjects, () => {
        subscription.unsubscribe();
        this.#callsBySubject.delete(subjects.peer);
      });
      this.#callsBySubject.set(subjects.peer, link);
      wire.send(OPEN, request);
      return wire;
    });
  }

  async close(): Promise<void> {
    this.#calls.breakAll("the client was closed");
    await Promise.all([...this.#servers].map((server) => server.close()));
    await this.#connection.close();
  }
}

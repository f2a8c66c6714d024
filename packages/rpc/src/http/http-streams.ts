import { Agent, request as httpRequest } from "node:http";
import { Agent as TlsAgent } from "node:https";
import { RpcError, UNAUTHORIZED } from "../errors.js";
import { Exchanges, type LivenessOptions } from "../link/exchange.js";
import { LOOPBACK_HOST, requireLoopback } from "../loopback.js";
import type {
  ByteStreams,
  Chunks,
  ExchangeOptions,
  StreamHandler,
  StreamServer,
} from "../streams/byte-streams.js";
import { bearerToken, isSameSecret, type ListenAddress, listenHttp } from "../web/index.js";
import { feed, wireTo } from "./framing.js";

export interface HttpStreamsOptions extends ListenAddress, LivenessOptions {
  /** Sent with every request, and required of every request. */
  readonly token: string;
  /** The certificate, in PEM, of whoever vouches for https endpoints. Left out, the ones that Node trusts. */
  readonly authority?: string | undefined;
}

const REQUEST_HEADER = "tusker-request";
const KEPT_CONNECTIONS = { keepAlive: true, timeout: 30_000 };

/** Each exchange is one POST whose two bodies flow at once, on a connection that is kept for the next. */
export class HttpStreams implements ByteStreams {
  readonly #token: string;
  readonly #address: ListenAddress;
  readonly #liveness: LivenessOptions;
  readonly #agent = new Agent(KEPT_CONNECTIONS);
  readonly #tlsAgent: TlsAgent;
  readonly #calls: Exchanges;
  readonly #servers = new Set<StreamServer>();

  constructor({ token, authority, host = LOOPBACK_HOST, port, tls, ...liveness }: HttpStreamsOptions) {
    if (!token) throw new TypeError("HttpStreams needs a token: no port is open without one.");
    if (!tls) requireLoopback(host);
    this.#token = token;
    this.#address = { host, port, tls };
    this.#tlsAgent = new TlsAgent({ ...KEPT_CONNECTIONS, ca: authority });
    this.#liveness = liveness;
    this.#calls = new Exchanges(liveness);
  }

  async serve(handler: StreamHandler): Promise<StreamServer> {
    const answers = new Exchanges(this.#liveness);
    const listener = await listenHttp(this.#address, (incoming, outgoing) => {
      if (!isSameSecret(bearerToken(incoming.headers) ?? "", this.#token)) {
        outgoing.writeHead(401, { "www-authenticate": "Bearer", connection: "close" }).end();
        return;
      }
      const request = Buffer.from(String(incoming.headers[REQUEST_HEADER] ?? ""), "base64");
      feed(answers.answer(wireTo(outgoing), request, handler), incoming);
    });
    const server: StreamServer = {
      endpoint: listener.url,
      close: async () => {
        this.#servers.delete(server);
        answers.breakAll("the server was closed");
        await listener.close();
      },
    };
    this.#servers.add(server);
    return server;
  }

  exchange(endpoint: string, request: Uint8Array, options: ExchangeOptions = {}): Chunks {
    return this.#calls.call(endpoint, request, options, (link) => {
      const url = new URL(endpoint);
      const isTls = url.protocol === "https:";
      if (!isTls) requireLoopback(url.hostname);
      const outgoing = httpRequest(url, {
        method: "POST",
        agent: isTls ? this.#tlsAgent : this.#agent,
        headers: {
          authorization: `Bearer ${this.#token}`,
          [REQUEST_HEADER]: Buffer.from(request).toString("base64"),
        },
      });
      outgoing.on("error", (error) => link().break(error.message));
      outgoing.on("response", (incoming) => {
        if (incoming.statusCode === 200) feed(link(), incoming);
        else link().break(refusal(endpoint, incoming.statusCode));
      });
      outgoing.flushHeaders();
      return wireTo(outgoing);
    });
  }

  async close(): Promise<void> {
    this.#calls.breakAll("the client was closed");
    this.#agent.destroy();
    this.#tlsAgent.destroy();
    await Promise.all([...this.#servers].map((server) => server.close()));
  }
}

function refusal(endpoint: string, status: number | undefined): string | RpcError {
  if (status !== 401) return `it answered with HTTP status ${status}`;
  return new RpcError(UNAUTHORIZED, `${endpoint} refused the token. Use the credentials of its cluster.`);
}

import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { Agent, createServer, request as httpRequest } from "node:http";
import type { AddressInfo } from "node:net";
import type { ByteStreams, Chunks, ExchangeOptions, StreamHandler, StreamServer } from "../byte-streams.js";
import { RpcError, UNAUTHORIZED } from "../errors.js";
import { Exchanges, type LivenessOptions } from "../link/exchange.js";
import { LOOPBACK_HOST, requireLoopback } from "../loopback.js";
import { feed, wireTo } from "./framing.js";

export interface HttpStreamsOptions extends LivenessOptions {
  /** Sent with every request, and required of every request. */
  readonly token: string;
  /** Where servers listen, each on a free port. */
  readonly host?: string;
}

const REQUEST_HEADER = "tusker-request";
const IDLE_CONNECTION_MS = 30_000;

/** Each exchange is one POST whose two bodies flow at once, on a connection that is kept for the next. */
export class HttpStreams implements ByteStreams {
  readonly #authorization: string;
  readonly #host: string;
  readonly #liveness: LivenessOptions;
  readonly #agent = new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });
  readonly #calls: Exchanges;
  readonly #servers = new Set<StreamServer>();

  constructor({ token, host = LOOPBACK_HOST, ...liveness }: HttpStreamsOptions) {
    if (!token) throw new TypeError("HttpStreams needs a token: no port is open without one.");
    requireLoopback(host);
    this.#authorization = `Bearer ${token}`;
    this.#host = host;
    this.#liveness = liveness;
    this.#calls = new Exchanges(liveness);
  }

  async serve(handler: StreamHandler): Promise<StreamServer> {
    const answers = new Exchanges(this.#liveness);
    const expected = digest(this.#authorization);
    // Links judge their own liveness. Only clients close idle connections, so none is closed
    // under a request that is on its way.
    const timeouts = { requestTimeout: 0, keepAliveTimeout: 0, headersTimeout: 60_000 };
    const http = createServer(timeouts, (incoming, outgoing) => {
      if (!timingSafeEqual(digest(incoming.headers.authorization ?? ""), expected)) {
        outgoing.writeHead(401, { "www-authenticate": "Bearer", connection: "close" }).end();
        return;
      }
      const request = Buffer.from(String(incoming.headers[REQUEST_HEADER] ?? ""), "base64");
      feed(answers.answer(wireTo(outgoing), request, handler), incoming);
    });
    await once(http.listen(0, this.#host), "listening");

    const { address, family, port } = http.address() as AddressInfo;
    const server: StreamServer = {
      endpoint: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
      close: async () => {
        this.#servers.delete(server);
        answers.breakAll("the server was closed");
        await new Promise((closed) => http.close(closed).closeAllConnections());
      },
    };
    this.#servers.add(server);
    return server;
  }

  exchange(endpoint: string, request: Uint8Array, options: ExchangeOptions = {}): Chunks {
    return this.#calls.call(endpoint, request, options, (link) => {
      const url = new URL(endpoint);
      requireLoopback(url.hostname);
      const outgoing = httpRequest(url, {
        method: "POST",
        agent: this.#agent,
        headers: {
          authorization: this.#authorization,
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
    await Promise.all([...this.#servers].map((server) => server.close()));
  }
}

/** Digests have one length, so comparing them tells nothing of the token's. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function refusal(endpoint: string, status: number | undefined): string | RpcError {
  if (status !== 401) return `it answered with HTTP status ${status}`;
  return new RpcError(UNAUTHORIZED, `${endpoint} refused the token. Use the credentials of its cluster.`);
}

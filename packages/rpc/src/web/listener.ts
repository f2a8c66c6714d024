import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { LOOPBACK_HOST, requireLoopback } from "../loopback.js";
import { bindAddress, formatUrl, type TlsIdentity } from "../tls.js";

export interface ListenAddress {
  /** As clients call it. Left out, loopback, which it must be without `tls`. */
  readonly host?: string | undefined;
  /** Left out, a free one. */
  readonly port?: number | undefined;
  readonly tls?: TlsIdentity | undefined;
}

export interface ListenOptions extends ListenAddress {
  /** For a request's line and headers together. */
  readonly headerBytesMax?: number;
  /** Puts a stream between each connection and the parser. */
  readonly adapt?: (socket: Socket) => Duplex;
}

export interface HttpListener {
  /** Such as `http://127.0.0.1:9870`. */
  readonly url: string;
  /** Also breaks the connections that are open. */
  close(): Promise<void>;
}

/**
 * A body may flow for as long as it likes, and TCP finds out whether its sender is gone. Only clients close
 * idle connections, so none is closed under a request that is on its way.
 */
const TIMEOUTS = {
  headersTimeout: 60_000,
  requestTimeout: 0,
  keepAliveTimeout: 0,
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
};

/** Opens a port for `handle`, which must check a credential, and answer `Expect` if it wants that body. */
export async function listenHttp(options: ListenOptions, handle: RequestListener): Promise<HttpListener> {
  const { host = LOOPBACK_HOST, port = 0, tls, headerBytesMax, adapt } = options;
  if (!tls) requireLoopback(host);
  const settings = { ...TIMEOUTS, maxHeaderSize: headerBytesMax };
  const server = tls
    ? createTlsServer({ ...settings, cert: tls.certificate, key: tls.key })
    : createServer(settings);
  server.on("request", handle).on("checkContinue", handle);
  if (adapt) adaptConnections(server, tls ? "secureConnection" : "connection", adapt);
  await once(server.listen(port, bindAddress(host)), "listening");
  const bound = server.address() as AddressInfo;
  return {
    url: tls ? formatUrl("https", host, bound.port) : formatUrl("http", bound.address, bound.port),
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}

/** A server's own listener, which starts the parser, takes any duplex stream. */
function adaptConnections(server: Server, event: string, adapt: (socket: Socket) => Duplex): void {
  const [parse] = server.listeners(event);
  server.removeAllListeners(event).on(event, (socket) => parse!.call(server, adapt(socket)));
}

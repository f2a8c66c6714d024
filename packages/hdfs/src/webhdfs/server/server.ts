import type { IncomingMessage, ServerResponse } from "node:http";
import { posix } from "node:path";
import { errorCode, errorMessage, type Log, silentLog } from "@tusker/rpc";
import { type HttpListener, type ListenAddress, listenHttp } from "@tusker/rpc/web";
import type { HdfsFileSystem } from "../../client/hdfs-file-system.js";
import { type AccessPolicy, authenticate, authorizeChange, authorizeReading, type Grant } from "./access.js";
import { Call, invalidParameter, queryOf } from "./call.js";
import { CHANGES } from "./changes.js";
import type { ExceptionName } from "./exceptions.js";
import type { Operation, Reply } from "./operation.js";
import { QUERIES } from "./queries.js";
import { EscapingConnection } from "./raw-targets.js";
import { INERT_HEADERS, sendException, sendReply, toRemoteException } from "./replies.js";

export interface WebHdfsOptions extends AccessPolicy, ListenAddress {
  readonly fs: HdfsFileSystem;
  readonly log?: Log;
}

const OPERATIONS = new Map(Object.entries({ ...QUERIES, ...CHANGES }));
/** Room for a rename's two paths at their longest, with every byte percent-encoded. */
const HEADER_BYTES_MAX = 32 * 1024;
/** Marks the second request of an operation, as it does for Hadoop's HttpFS. */
const SECOND_STEP = "data";

/** Serves Hadoop's REST protocol as an ordinary client of HDFS. It keeps no state, so any number may run. */
export function startWebHdfs(options: WebHdfsOptions): Promise<HttpListener> {
  return listenHttp(
    { ...options, headerBytesMax: HEADER_BYTES_MAX, adapt: (socket) => new EscapingConnection(socket) },
    (request, response) => {
      (request.socket as unknown as EscapingConnection).latestRequest = request;
      void serve(options, request, response);
    },
  );
}

async function serve(
  options: WebHdfsOptions,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(INERT_HEADERS);
  let call: Call | undefined;
  let grant: Grant | undefined;
  try {
    const query = queryOf(request.url!);
    grant = authenticate(options, query, request.headers);
    call = new Call(request.url!, query);
    await sendReply(response, await perform(options, call, grant, request, response));
  } catch (error) {
    const refusal = toRemoteException(error);
    if (isServerFault(error, refusal.exception)) {
      // Never the URL, which may hold a token.
      const fields = { op: call?.text("op"), path: call?.path, user: grant?.user };
      (options.log ?? silentLog).warn(fields, errorMessage(error));
    }
    if (response.headersSent) return void response.destroy();
    // Hadoop's client reads no answer until it has sent its whole file. A stranger's is not waited for.
    if (grant) request.on("data", () => {});
    else response.setHeader("connection", "close");
    sendException(response, refusal);
  }
}

async function perform(
  options: WebHdfsOptions,
  call: Call,
  grant: Grant,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Reply> {
  const { path } = call;
  const operation = operationOf(call, request.method!);
  if (operation.method !== "GET")
    authorizeChange(options, grant, operation === CHANGES.RENAME ? renamedPaths(call) : [path]);
  if (operation === QUERIES.OPEN || operation === QUERIES.GETFILECHECKSUM) authorizeReading(options, path);
  const context = { fs: options.fs, call, path, grant, body: bodyOf(request, response) };
  if (!operation.beforeRedirect || call.flag(SECOND_STEP)) return operation.run(context);

  await operation.beforeRedirect(context);
  const location = secondStepUrl(options.tls ? "https" : "http", request);
  if (call.flag("noredirect")) return { json: { Location: location } };
  response.setHeader("location", location);
  return { status: 307 };
}

function operationOf(call: Call, method: string): Operation {
  const name = call.text("op")?.toUpperCase() ?? invalidParameter("op", "it is missing");
  const operation = OPERATIONS.get(name) ?? invalidParameter("op", `${name} is not supported`);
  return operation.method === method
    ? operation
    : invalidParameter("op", `${name} needs ${operation.method}`);
}

/** The last is where a move into a directory would end. */
function renamedPaths(call: Call): string[] {
  return [call.path, call.destination(), posix.join(call.destination(), posix.basename(call.path))];
}

/** By the name that the client used, which may be a tunnel's. The query is kept, and with it any token. */
function secondStepUrl(scheme: string, { headers, url }: IncomingMessage): string {
  return `${scheme}://${headers.host}${url}&${SECOND_STEP}=true`;
}

async function* bodyOf(request: IncomingMessage, response: ServerResponse): AsyncIterable<Uint8Array> {
  if (request.headers.expect) response.writeContinue();
  yield* request.iterator({ destroyOnReturn: false });
}

/** As opposed to a client's mistake, or its going away. */
function isServerFault(error: unknown, exception: ExceptionName): boolean {
  const hasLeft = ["ECONNRESET", "ERR_STREAM_PREMATURE_CLOSE"].includes(errorCode(error) ?? "");
  return !hasLeft && (exception === "IOException" || exception === "RuntimeException");
}

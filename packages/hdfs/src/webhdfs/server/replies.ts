import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { FileSystemError } from "@tusker/filesystem";
import { errorCode, errorMessage } from "@tusker/rpc";
import { FILE_BUSY, INVALID_ARGUMENT, SAFE_MODE } from "../../errors.js";
import { type ExceptionName, RemoteException } from "./exceptions.js";
import type { Reply } from "./operation.js";

const JSON_TYPE = "application/json";

/** Files and their names are users' text, and a URL may hold a token: a browser must run and keep none of it. */
export const INERT_HEADERS = new Map([
  ["x-content-type-options", "nosniff"],
  ["content-security-policy", "sandbox; default-src 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["cache-control", "no-store"],
]);

const EXCEPTIONS_BY_CODE: Readonly<Record<string, ExceptionName>> = {
  NOT_FOUND: "FileNotFoundException",
  IS_DIRECTORY: "FileNotFoundException",
  ALREADY_EXISTS: "FileAlreadyExistsException",
  NOT_EMPTY: "PathIsNotEmptyDirectoryException",
  INVALID_PATH: "InvalidPathException",
  NO_SPACE: "DSQuotaExceededException",
  UNSUPPORTED: "IllegalArgumentException",
  [INVALID_ARGUMENT]: "IllegalArgumentException",
  [SAFE_MODE]: "SafeModeException",
  [FILE_BUSY]: "AlreadyBeingCreatedException",
};

export function toRemoteException(error: unknown): RemoteException {
  if (error instanceof RemoteException) return error;
  if (error instanceof FileSystemError && error.code === "NOT_DIRECTORY")
    return new RemoteException(
      "ParentNotDirectoryException",
      `Parent path is not a directory: ${error.path}`,
    );
  const code = errorCode(error);
  const name = code === undefined ? "RuntimeException" : (EXCEPTIONS_BY_CODE[code] ?? "IOException");
  return new RemoteException(name, errorMessage(error));
}

export async function sendReply(response: ServerResponse, reply: Reply): Promise<void> {
  if ("status" in reply) return void response.writeHead(reply.status, { "content-length": 0 }).end();
  if ("json" in reply) return sendJson(response, 200, reply.json);
  if ("jsonParts" in reply) return sendStream(response, { "content-type": JSON_TYPE }, reply.jsonParts);
  // A file that was replaced by a shorter one must not pass for whole.
  response.strictContentLength = true;
  const download = { "content-type": "application/octet-stream", "content-disposition": "attachment" };
  return sendStream(response, { ...download, "content-length": reply.length }, reply.bytes);
}

export function sendException(response: ServerResponse, exception: RemoteException): void {
  if (exception.status === 401) response.setHeader("www-authenticate", "Bearer");
  sendJson(response, exception.status, { RemoteException: exception });
}

function sendJson(response: ServerResponse, status: number, json: object): void {
  const text = JSON.stringify(json);
  response
    .writeHead(status, { "content-type": JSON_TYPE, "content-length": Buffer.byteLength(text) })
    .end(text);
}

/** The headers wait for the first part, so that a failure to start can still be put into words. */
async function sendStream(
  response: ServerResponse,
  headers: Record<string, string | number>,
  parts: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const rest = parts[Symbol.asyncIterator]();
  const first = await rest.next();
  response.writeHead(200, headers);
  if (!first.done) response.write(first.value);
  try {
    await pipeline({ [Symbol.asyncIterator]: () => rest }, response);
  } finally {
    await rest.return?.();
  }
}

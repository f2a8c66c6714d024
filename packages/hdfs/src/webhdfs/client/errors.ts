import { FileSystemError, type FileSystemErrorCode } from "@tusker/filesystem";
import { RpcError, UNAUTHORIZED } from "@tusker/rpc";
import { FILE_BUSY, INVALID_ARGUMENT } from "../../errors.js";
import type { RemoteExceptionJson } from "../protocol.js";

/** No connection could be made, or the server said that it is not ready. Nothing was changed. */
export const REMOTE_NOT_READY = "REMOTE_NOT_READY";
/** The exchange broke off. The request may still have taken effect. */
export const REMOTE_INTERRUPTED = "REMOTE_INTERRUPTED";
/** Any other failure of the server, or an answer that is not WebHDFS. */
export const REMOTE_FAILURE = "REMOTE_FAILURE";

const FILE_SYSTEM_CODES = new Map<string, FileSystemErrorCode>([
  ["FileNotFoundException", "NOT_FOUND"],
  ["FileAlreadyExistsException", "ALREADY_EXISTS"],
  ["ParentNotDirectoryException", "NOT_DIRECTORY"],
  ["PathIsNotEmptyDirectoryException", "NOT_EMPTY"],
  ["AccessControlException", "PERMISSION_DENIED"],
  ["InvalidPathException", "INVALID_PATH"],
  ["PathComponentTooLongException", "INVALID_PATH"],
  ["DSQuotaExceededException", "NO_SPACE"],
  ["NSQuotaExceededException", "NO_SPACE"],
]);

const OTHER_CODES = new Map([
  ["StandbyException", REMOTE_NOT_READY],
  ["RetriableException", REMOTE_NOT_READY],
  ["SafeModeException", REMOTE_NOT_READY],
  ["AlreadyBeingCreatedException", FILE_BUSY],
  ["IllegalArgumentException", INVALID_ARGUMENT],
  ["UnsupportedOperationException", INVALID_ARGUMENT],
]);

/** The usual wording says all that there is to say of these, where Hadoop's only repeats the path. */
const SELF_EXPLANATORY = new Set(["NOT_FOUND", "ALREADY_EXISTS", "NOT_DIRECTORY", "NOT_EMPTY"]);

export interface Refusal {
  /** Such as `webhdfs://host:9870`. */
  readonly origin: string;
  readonly path: string;
  readonly status: number;
  readonly exception: RemoteExceptionJson | undefined;
}

export function toError({ origin, path, status, exception: json }: Refusal): Error {
  const name = json?.exception ?? "";
  // Java's stack trace may follow.
  const [message = ""] = String(json?.message ?? "").split("\n");
  if (status === 401 || name === "InvalidToken") {
    const remedy = "Set HADOOP_TOKEN_FILE_LOCATION to a file with a valid token for its address and port.";
    return new RpcError(UNAUTHORIZED, `${origin} refused access: ${message || "Unauthorized."} ${remedy}`);
  }
  // Hadoop reports a path that leads through a file as a matter of permission.
  const code = message.includes("(is not a directory)") ? "NOT_DIRECTORY" : FILE_SYSTEM_CODES.get(name);
  if (code) return new FileSystemError(code, path, SELF_EXPLANATORY.has(code) ? undefined : message);
  if (json)
    return new RpcError(OTHER_CODES.get(name) ?? REMOTE_FAILURE, `${origin}${path}: ${name}: ${message}`);
  // These come from a gateway, which cannot tell how far the request got.
  if ([502, 503, 504].includes(status))
    return new RpcError(REMOTE_INTERRUPTED, `${origin} answered with HTTP status ${status}.`);
  return notWebHdfs(origin, `HTTP status ${status}`);
}

export function notWebHdfs(origin: string, answer: string): RpcError {
  const remedy = "Check that this is the NameNode's HTTP port, which is 9870 on Hadoop 3.";
  return new RpcError(REMOTE_FAILURE, `${origin} answered with ${answer}, which is not WebHDFS. ${remedy}`);
}

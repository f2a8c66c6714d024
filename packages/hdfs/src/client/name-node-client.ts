import { FileSystemError, isFileSystemErrorCode } from "@tusker/filesystem";
import {
  backOff,
  type Clock,
  connect,
  errorCode,
  errorMessage,
  RpcError,
  type ServiceClient,
  TIMEOUT,
  type Transport,
  UNAVAILABLE,
} from "@tusker/rpc";
import { NAME_NODE_ADDRESS } from "../addresses.js";
import { SAFE_MODE } from "../errors.js";
import { NameNodeDefinition } from "../generated/name_node.js";

export type NameNodeClient = ServiceClient<typeof NameNodeDefinition>;

/** Calls that would fail, or undo someone else's work, if they ran a second time. */
const UNREPEATABLE = new Set(["rename", "delete", "truncate"]);

/** A client that sits out a NameNode's restart for up to `patienceMs`. */
export function connectNameNode(transport: Transport, clock: Clock, patienceMs: number): NameNodeClient {
  const request: Transport["request"] = async (address, method, message, options) => {
    const deadlineMs = clock.now() + patienceMs;
    for (let failures = 0; ; failures++) {
      try {
        return await transport.request(address, method, message, options);
      } catch (error) {
        const code = errorCode(error);
        const isUnanswered = code === UNAVAILABLE || code === TIMEOUT;
        const mayRepeat = code === SAFE_MODE || (isUnanswered && !UNREPEATABLE.has(method));
        if (!mayRepeat || options?.signal?.aborted || clock.now() >= deadlineMs)
          throw explain(error, isUnanswered);
        await backOff(clock, failures, options?.signal);
      }
    }
  };
  return connect({ request }, NAME_NODE_ADDRESS, NameNodeDefinition);
}

function explain(error: unknown, isUnanswered: boolean): unknown {
  const code = errorCode(error) ?? "";
  const message = errorMessage(error);
  if (isUnanswered)
    return new RpcError(code, `${message} Check that the NameNode is running.`, { cause: error });
  if (!isFileSystemErrorCode(code)) return error;
  // The message is "PATH: REASON". A path may hold a colon, but none of the NameNode's reasons does.
  const at = message.lastIndexOf(": ");
  return new FileSystemError(code, message.slice(0, at), message.slice(at + 2));
}

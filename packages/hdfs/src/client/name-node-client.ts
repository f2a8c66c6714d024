import { FileSystemError, isFileSystemErrorCode } from "@tusker/filesystem";
import {
  type CallOptions,
  type Clock,
  connect,
  errorCode,
  errorMessage,
  isOutage,
  RpcError,
  retry,
  type ServiceClient,
  type Transport,
} from "@tusker/rpc";
import { NAME_NODE_ADDRESS } from "../addresses.js";
import { CHANGING_CALLS } from "../changing-calls.js";
import { EpochWatch } from "../epoch-watch.js";
import { SAFE_MODE } from "../errors.js";
import { NameNodeDefinition } from "../generated/name_node.js";
import { type Random, randomId } from "../random.js";

export type NameNodeClient = ServiceClient<typeof NameNodeDefinition>;

export interface NameNodeClientOptions {
  readonly transport: Transport;
  readonly clock: Clock;
  readonly random: Random;
  readonly patienceMs: number;
}

/** A client that sits out a NameNode's restart or fail-over for up to `patienceMs`. */
export function connectNameNode(options: NameNodeClientOptions): NameNodeClient {
  const nameNode = connect({ request: patientRequester(options) }, NAME_NODE_ADDRESS, NameNodeDefinition);
  return withCallIds(nameNode, randomId(options.random));
}

/** An id is given before the first attempt, so that all attempts have the same. */
function withCallIds(nameNode: NameNodeClient, client: string): NameNodeClient {
  const open = new Set<number>();
  let callsMade = 0;
  let oldestOpen = 0;
  const numbered = CHANGING_CALLS.map((name) => [
    name,
    async (request: object, options?: CallOptions): Promise<unknown> => {
      const number = callsMade++;
      open.add(number);
      while (!open.has(oldestOpen)) oldestOpen++;
      try {
        return await nameNode[name]({ ...request, call: { client, number, oldestOpen } } as never, options);
      } finally {
        open.delete(number);
      }
    },
  ]);
  return { ...nameNode, ...Object.fromEntries(numbered) };
}

function patientRequester({ transport, clock, patienceMs }: NameNodeClientOptions): Transport["request"] {
  const request = new EpochWatch(transport, clock).requester();
  return async (address, method, message, options) => {
    const deadlineMs = clock.now() + patienceMs;
    const mayRepeat = (error: unknown): boolean =>
      (isOutage(error) || errorCode(error) === SAFE_MODE) && clock.now() < deadlineMs;
    try {
      return await retry(() => request(address, method, message, options), mayRepeat, clock, options?.signal);
    } catch (error) {
      throw explain(error);
    }
  };
}

function explain(error: unknown): unknown {
  const code = errorCode(error) ?? "";
  const message = errorMessage(error);
  if (isOutage(error))
    return new RpcError(code, `${message} Check that the NameNode is running.`, { cause: error });
  if (!isFileSystemErrorCode(code)) return error;
  // The message is "PATH: REASON". A path may hold a colon, but none of the NameNode's reasons does.
  const at = message.lastIndexOf(": ");
  return new FileSystemError(code, message.slice(0, at), message.slice(at + 2));
}

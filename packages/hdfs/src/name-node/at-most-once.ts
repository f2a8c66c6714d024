import { decodeError, encodeError, errorCode, type MessageType, RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT, SAFE_MODE } from "../errors.js";
import type { CallId } from "../generated/common.js";
import type { Core } from "./core.js";
import { checkWhole, checkWord } from "./namespace/traits.js";

/**
 * Has a call that is repeated get its first answer. Refusals and calls that changed nothing are recorded
 * too: otherwise a delayed copy could take effect after its client was told that it had not.
 */
export function atMostOnce<Request extends { call?: CallId | undefined }, Reply>(
  core: Core,
  replyType: MessageType<Reply>,
  handle: (request: Request) => Reply,
): (request: Request) => Reply {
  const { receipts } = core.namespace;
  return (request) => {
    const { call } = request;
    if (!call) return handle(request);
    checkWord("A client's id", call.client);
    checkWhole("A call's number", call.number, 0, Number.MAX_SAFE_INTEGER);
    checkWhole("The oldest open call", call.oldestOpen, 0, call.number);
    const receipt = receipts.find(call);
    if (receipt?.failed) throw decodeError(receipt.answer);
    if (receipt) return replyType.decode(receipt.answer);
    if (receipts.isOver(call)) throw new RpcError(INVALID_ARGUMENT, "The client has given this call up.");
    try {
      // Changes are journalled as they were asked, and the receipt has the id already.
      const reply = handle({ ...request, call: undefined });
      core.recordReceipt({ call, failed: false, answer: replyType.encode(reply).finish() });
      return reply;
    } catch (error) {
      if (errorCode(error) !== SAFE_MODE)
        core.recordReceipt({ call, failed: true, answer: encodeError(error) });
      throw error;
    }
  };
}

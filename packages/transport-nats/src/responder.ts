import { checkMessageSize, encodeError, type Listener, type RequestHandler, systemClock } from "@tusker/rpc";
import type { Connection } from "./connection.js";
import { type Reply, ReplyMemory } from "./reply-memory.js";
import { addressSubject, isInbox } from "./subjects.js";

/** The listening half of the protocol that `NatsTransport` describes. */
export async function respondAt(
  connection: Connection,
  address: string,
  handler: RequestHandler,
): Promise<Listener> {
  const memory = new ReplyMemory(systemClock);

  async function run(method: string, request: Uint8Array): Promise<Reply> {
    try {
      const payload = await handler(decodeURIComponent(method), request);
      return { kind: "result", payload: checkMessageSize(method, payload) };
    } catch (error) {
      return { kind: "failure", payload: encodeError(error) };
    }
  }

  const close = await connection.listen(addressSubject(address), async ([verb, method = ""], message) => {
    const id = message.reply;
    if (!isInbox(id)) return;
    let reply = memory.recall(id);
    if (reply === "running") return;
    if (!reply) {
      if (verb !== "call") {
        memory.miss(id);
        return connection.publish(`${id}.unknown`, Buffer.from(`${memory.completeForMs}`));
      }
      if (memory.hasStrayRun(id)) return;
      memory.start(id);
      reply = await run(method, message.data);
      memory.finish(id, reply);
    }
    connection.publish(`${id}.${reply.kind}`, reply.payload);
  });
  return { close };
}

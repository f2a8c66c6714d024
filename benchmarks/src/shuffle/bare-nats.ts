// The baseline for NATS: a file in messages of 512 KiB, eight of them unacknowledged at most.
import { createReadStream } from "node:fs";
import { connect, type NatsConnection } from "@nats-io/transport-node";
import type { Access } from "../hdfs/network.js";

const MESSAGE_BYTES = 512 << 10;
const WINDOW = 8;

function open({ servers, user, password }: Access): Promise<NatsConnection> {
  return connect({ servers, user, pass: password });
}

export async function serveBareNats(access: Access, file: string): Promise<void> {
  const nats = await open(access);
  const credits = nats.subscribe("bare.credit")[Symbol.asyncIterator]();
  async function send(): Promise<void> {
    let sent = 0;
    for await (const chunk of createReadStream(file, { highWaterMark: MESSAGE_BYTES })) {
      if (sent++ >= WINDOW) await credits.next();
      nats.publish("bare.data", chunk);
    }
    for (let open = Math.min(sent, WINDOW); open > 0; open--) await credits.next();
    nats.publish("bare.data");
  }
  nats.subscribe("bare.start", { callback: () => void send() });
  await nats.flush();
}

/** Returns the number of bytes that came. */
export async function bareNatsRead(access: Access): Promise<number> {
  const nats = await open(access);
  const messages = nats.subscribe("bare.data");
  nats.publish("bare.start");
  let bytes = 0;
  for await (const { data } of messages) {
    if (data.length === 0) break;
    bytes += data.length;
    nats.publish("bare.credit");
  }
  await nats.close();
  return bytes;
}

// What a DataNode answers while it receives a block. Each ack speaks for the nodes after it too.
import type { Chunks } from "@tusker/rpc";

const KINDS = ["received", "stored", "broken"] as const;
const ACK_BYTES = 5;

export interface Ack {
  readonly kind: (typeof KINDS)[number];
  /** The frames received or stored, or for `broken`, the number of hops to the node that failed. */
  readonly count: number;
}

export function encodeAck({ kind, count }: Ack): Uint8Array {
  const bytes = Buffer.allocUnsafe(ACK_BYTES);
  bytes.writeUInt32BE(count, bytes.writeUInt8(KINDS.indexOf(kind)));
  return bytes;
}

export async function* decodeAcks(chunks: Chunks): AsyncIterable<Ack> {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    for (rest = Buffer.concat([rest, chunk]); rest.length >= ACK_BYTES; rest = rest.subarray(ACK_BYTES)) {
      yield { kind: KINDS[rest[0]!]!, count: rest.readUInt32BE(1) };
    }
  }
}

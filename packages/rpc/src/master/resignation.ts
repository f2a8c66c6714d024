import type { Listener, Transport } from "../transport/transport.js";

/** Short, since there may be no standby to answer. */
const ANSWER_MS_MAX = 200;

/** Tells the standby that the term ended before entry `sequence`. If it does not hear, it waits out the silence. */
export async function announceResignation(
  transport: Transport,
  name: string,
  sequence: number,
): Promise<void> {
  await transport
    .request(addressOf(name), "resign", Buffer.from(`${sequence}`), { timeoutMs: ANSWER_MS_MAX })
    .catch(() => {});
}

export function hearResignations(
  transport: Transport,
  name: string,
  hear: (sequence: number) => void,
): Promise<Listener> {
  return transport.listen(addressOf(name), async (_method, request) => {
    hear(Number(new TextDecoder().decode(request)));
    return new Uint8Array(0);
  });
}

function addressOf(name: string): string {
  return `${name.toLowerCase()}-standby`;
}

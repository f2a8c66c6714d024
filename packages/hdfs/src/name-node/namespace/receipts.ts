import type { CallId } from "../../generated/common.js";
import type { Receipt } from "../../generated/stored.js";

/** Room for the last calls of some 50,000 clients. */
const RECEIPTS_BYTES_MAX = 16 * 2 ** 20;
/** Twenty times as long as a client repeats a call. */
export const RECEIPT_LIFE_MS = 600_000;
const RECEIPT_OVERHEAD_BYTES = 300;

interface Caller {
  /** It waits for no call with a lower number. */
  oldestOpen: number;
  answeredMs: number;
  /** By the call's number. */
  readonly receipts: Map<number, Receipt>;
}

/**
 * The retry cache: what clients were answered, for as long as they may ask again. Each call says which
 * earlier ones its client is done with, so a busy client takes no more room than an idle one. A client is
 * forgotten after a long silence, or for many others. Time comes with the receipts, so replay gives the same cache.
 */
export class Receipts {
  /** The one heard from longest ago comes first. */
  readonly #callers = new Map<string, Caller>();
  #bytes = 0;

  find({ client, number }: CallId): Receipt | undefined {
    return this.#callers.get(client)?.receipts.get(number);
  }

  /** Whether this is a copy that was delayed until its client no longer waits for it. */
  isOver({ client, number }: CallId): boolean {
    return number < (this.#callers.get(client)?.oldestOpen ?? 0);
  }

  add(receipt: Receipt): void {
    const { client, number, oldestOpen } = receipt.call!;
    const caller = this.#callers.get(client) ?? {
      oldestOpen: 0,
      answeredMs: 0,
      receipts: new Map<number, Receipt>(),
    };
    caller.answeredMs = receipt.timeMs;
    this.#callers.delete(client);
    this.#callers.set(client, caller);
    // A copy, since a view would keep the whole buffer that it was decoded from alive.
    caller.receipts.set(number, { ...receipt, answer: new Uint8Array(receipt.answer) });
    this.#bytes += bytesOfReceipt(receipt);
    if (oldestOpen > caller.oldestOpen) {
      caller.oldestOpen = oldestOpen;
      this.#dropBelow(caller, oldestOpen);
    }
    for (const [name, idlest] of this.#callers) {
      if (this.#bytes <= RECEIPTS_BYTES_MAX && receipt.timeMs - idlest.answeredMs <= RECEIPT_LIFE_MS) break;
      this.#dropBelow(idlest, Infinity);
      this.#callers.delete(name);
    }
  }

  /** Adding these to an empty cache, in this order, gives this one. */
  *all(): Iterable<Receipt> {
    for (const { receipts } of this.#callers.values()) yield* receipts.values();
  }

  /** Calls arrive nearly in order. One that came late is dropped along with those that overtook it. */
  #dropBelow({ receipts }: Caller, oldestOpen: number): void {
    for (const [number, receipt] of receipts) {
      if (number >= oldestOpen) return;
      receipts.delete(number);
      this.#bytes -= bytesOfReceipt(receipt);
    }
  }
}

/** About what it takes in memory, and more than it takes in a message. */
export function bytesOfReceipt({ call, answer }: Receipt): number {
  return RECEIPT_OVERHEAD_BYTES + 3 * call!.client.length + answer.length;
}

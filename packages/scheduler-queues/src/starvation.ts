import type { QueueLoad } from "./queue-load.js";

/** When a queue was first seen below each mark, if it has been there ever since. */
interface Since {
  belowGuaranteeMs: number | undefined;
  belowShareMs: number | undefined;
}

/** Times how long queues go short, and so decides what they may claim by force. */
export class StarvationClocks {
  readonly #since = new WeakMap<QueueLoad, Since>();

  /** Takes a reading, and returns how many more slots the queue may claim. */
  claim(load: QueueLoad, share: number, nowMs: number): number {
    const { guaranteeTimeoutMs, shareTimeoutMs, shareThreshold } = load.queue.preemption;
    // Guarantees may add up to more than the cluster. A share never does, nor passes demand.
    const guarantee = Math.min(load.bounds.guarantee, share);
    const last = this.#since.get(load);
    const belowGuaranteeMs = load.running < guarantee ? (last?.belowGuaranteeMs ?? nowMs) : undefined;
    const belowShareMs = load.running < share * shareThreshold ? (last?.belowShareMs ?? nowMs) : undefined;
    this.#since.set(load, { belowGuaranteeMs, belowShareMs });

    if (belowShareMs !== undefined && nowMs - belowShareMs >= shareTimeoutMs) return share - load.running;
    if (belowGuaranteeMs !== undefined && nowMs - belowGuaranteeMs >= guaranteeTimeoutMs) {
      return guarantee - load.running;
    }
    return 0;
  }
}

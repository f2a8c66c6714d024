import { type HeartbeatReply, type HeartbeatRequest, Order } from "../../generated/job_tracker.js";
import type { Driver, DriverParts } from "./driver.js";
import { fit } from "./paging.js";

/** Holds each heartbeat open until there are orders, a newer one arrives, or the interval is over. */
export function heartbeatHandler(
  { state, clock }: DriverParts,
  driver: Driver,
  epoch: number,
  intervalMs: number,
): (request: HeartbeatRequest) => Promise<HeartbeatReply> {
  const latest = new Map<string, HeartbeatRequest>();

  return async (request) => {
    const verdict = state.heartbeat(request, clock.now());
    if (verdict !== "accepted") return { epoch, accepted: false, reset: verdict === "reset", orders: [] };

    const { node } = request.tracker!;
    const superseded = (): boolean => latest.get(node) !== request;
    latest.set(node, request);
    driver.heartbeats.wake(node);
    driver.advance();
    // A tracker's first heartbeat to this JobTracker is answered at once, so that it knows it has joined.
    if (request.epoch === epoch) {
      await driver.heartbeats.until(node, intervalMs, () => superseded() || state.orders(node).length > 0);
    }
    return {
      epoch,
      accepted: true,
      reset: false,
      orders: superseded() ? [] : fit(state.orders(node), Order),
    };
  };
}

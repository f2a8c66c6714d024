import { type Clock, connect, type ServiceClient, type Transport, throughOutage } from "@tusker/rpc";
import { JobTrackerDefinition } from "./generated/job_tracker.js";

export const JOB_TRACKER_ADDRESS = "jobtracker";
const FAIL_OVER_MS_MAX = 10_000;

export type JobTrackerClient = ServiceClient<typeof JobTrackerDefinition>;

export function connectJobTracker(transport: Transport): JobTrackerClient {
  return connect(transport, JOB_TRACKER_ADDRESS, JobTrackerDefinition);
}

/** Repeats each call through a fail-over, which all can bear. One with a timeout of its own is made once. */
export function connectJobTrackerPatiently(transport: Transport, clock?: Clock): JobTrackerClient {
  const request: Transport["request"] = (address, method, bytes, options) => {
    if (options?.timeoutMs !== undefined) return transport.request(address, method, bytes, options);
    const call = (): Promise<Uint8Array> => transport.request(address, method, bytes, options);
    return throughOutage(call, { patienceMs: FAIL_OVER_MS_MAX, signal: options?.signal, clock });
  };
  return connect({ request }, JOB_TRACKER_ADDRESS, JobTrackerDefinition);
}

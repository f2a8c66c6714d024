import type { Locality } from "../../generated/job_tracker.js";
import type { Attempt } from "./task.js";

const PLURAL = { map: "MAPS", reduce: "REDUCES" } as const;
const LOCALITY_COUNTERS: Partial<Record<Locality, string>> = {
  nodeLocal: "DATA_LOCAL_MAPS",
  rackLocal: "RACK_LOCAL_MAPS",
  offRack: "OTHER_LOCAL_MAPS",
};

export function countLaunch({ task: { job, kind }, locality }: Attempt): void {
  job.counters.count(`TOTAL_LAUNCHED_${PLURAL[kind]}`);
  const localityCounter = LOCALITY_COUNTERS[locality];
  if (localityCounter) job.counters.count(localityCounter);
}

export function countLoss({ task: { job, kind }, failure }: Attempt): void {
  job.counters.count(`NUM_${failure ? "FAILED" : "KILLED"}_${PLURAL[kind]}`);
}

export function countSlotTime({ task: { job, kind }, startedMs, finishedMs }: Attempt): void {
  job.counters.count(`SLOTS_MILLIS_${PLURAL[kind]}`, finishedMs - startedMs);
}

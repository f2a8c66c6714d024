import { connect, type ServiceClient, type Transport } from "@tusker/rpc";
import { JobTrackerDefinition } from "./generated/job_tracker.js";

export const JOB_TRACKER_ADDRESS = "jobtracker";

export type JobTrackerClient = ServiceClient<typeof JobTrackerDefinition>;

export function connectJobTracker(transport: Transport): JobTrackerClient {
  return connect(transport, JOB_TRACKER_ADDRESS, JobTrackerDefinition);
}

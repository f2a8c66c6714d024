import type { Job } from "./job.js";
import type { Attempt } from "./task.js";
import type { Tracker } from "./tracker.js";

/**
 * Is told of each change that the next JobTracker must know of. A crash may keep any first part of
 * these calls, so they come in an order in which every such part is safe to resume from.
 */
export interface Recorder {
  tracker(tracker: Tracker, isLost: boolean): void;
  submission(job: Job): void;
  job(job: Job): void;
  attempt(attempt: Attempt): void;
}

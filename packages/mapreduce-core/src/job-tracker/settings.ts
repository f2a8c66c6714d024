export const PLACEMENTS = ["greedy", "delay", "match"] as const;
export type PlacementName = (typeof PLACEMENTS)[number];

export interface PlacementSettings {
  readonly placement: PlacementName;
  /**
   * `greedy` and `delay`: the time between offers of one tracker's slots. Undefined is Hadoop's
   * heartbeat, 10 ms per tracker and at least 300 ms. 0 offers each slot the moment it is free.
   */
  readonly offerIntervalMs: number | undefined;
  /** `delay`: the wait at each level. Undefined is Hadoop's, 1.5 of its heartbeats and at most 15 s. */
  readonly localityDelayMs: number | undefined;
  /** `match`: a remote read costs a map its bytes at this speed, from its own rack and from another. */
  readonly rackBytesPerS: number;
  readonly offRackBytesPerS: number;
  /** `match`: added to that cost when other jobs hold every map slot, and in proportion when fewer. */
  readonly congestionMs: number;
}

export interface JobTrackerSettings extends PlacementSettings {
  /** How long a heartbeat stays open when there are no orders. Keep it under a third of the expiry. */
  readonly heartbeatIntervalMs: number;
  /** A tracker is lost after this much silence, while others are heard. */
  readonly trackerExpiryMs: number;
  /** The same when all are silent, which more likely means that the network is down. */
  readonly outageExpiryMs: number;
  /** A tracker gets no tasks once this many jobs within the window have blacklisted it, and succeeded. */
  readonly trackerFaultsMax: number;
  readonly faultWindowMs: number;
  /** No attempt gets a backup before it has run this long. */
  readonly speculateAfterMs: number;
  /** Maps and reducers together. */
  readonly tasksPerJobMax: number;
  /** How many finished jobs the history keeps. */
  readonly retainedJobs: number;
  /** How many attempts of finished jobs stay in memory. A history folder keeps the rest. */
  readonly retainedAttempts: number;
}

export const DEFAULT_PLACEMENT_SETTINGS: PlacementSettings = {
  placement: "match",
  offerIntervalMs: undefined,
  localityDelayMs: undefined,
  rackBytesPerS: 50e6,
  offRackBytesPerS: 12.5e6,
  congestionMs: 10_000,
};

export const DEFAULT_JOB_TRACKER_SETTINGS: JobTrackerSettings = {
  ...DEFAULT_PLACEMENT_SETTINGS,
  heartbeatIntervalMs: 1000,
  trackerExpiryMs: 10_000,
  outageExpiryMs: 120_000,
  trackerFaultsMax: 4,
  faultWindowMs: 3 * 3_600_000,
  speculateAfterMs: 2000,
  tasksPerJobMax: 200_000,
  retainedJobs: 1000,
  retainedAttempts: 100_000,
};

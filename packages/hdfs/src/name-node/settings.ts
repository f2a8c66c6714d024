import { checkLayout, checkWhole } from "./namespace/traits.js";

export const NAME_NODE_DEFAULTS = {
  blockSize: 128 * 2 ** 20,
  replication: 3,
  /** Also the length of a tick, in which the NameNode counts all other times. */
  heartbeatIntervalMs: 2000,
  /** The silence after which a DataNode counts as dead. */
  deadNodeMs: 16_000,
  /** The silence after which a writer loses its lease, and its file is closed. */
  leaseMs: 60_000,
  /** How many journal entries make a new checkpoint due. */
  checkpointEdits: 250_000,
  /** The most that a DataNode sends or receives for the balancer, unless that is told otherwise. */
  balanceBytesPerSecond: 10 * 2 ** 20,
  /** Admits DataNodes that hold blocks newer than the NameNode's folder, and deletes those blocks. */
  discardUnknownBlocks: false,
};

export type NameNodeSettings = Readonly<typeof NAME_NODE_DEFAULTS>;

export function ticksIn(durationMs: number, { heartbeatIntervalMs }: NameNodeSettings): number {
  return Math.ceil(durationMs / heartbeatIntervalMs);
}

export function checkSettings(settings: NameNodeSettings): void {
  const { heartbeatIntervalMs, deadNodeMs, leaseMs, checkpointEdits } = settings;
  const timerMsMax = 2 ** 31 - 1;
  checkLayout(settings);
  checkBandwidth(settings.balanceBytesPerSecond);
  checkWhole("heartbeatIntervalMs", heartbeatIntervalMs, 1, 60_000);
  checkWhole("deadNodeMs, at three heartbeats or more,", deadNodeMs, 3 * heartbeatIntervalMs, timerMsMax);
  checkWhole("leaseMs, at one heartbeat or more,", leaseMs, heartbeatIntervalMs, timerMsMax);
  checkWhole("checkpointEdits", checkpointEdits, 1, Number.MAX_SAFE_INTEGER);
}

/** Any slower, and the gaps between a copy's frames would be minutes long. */
export function checkBandwidth(bytesPerSecond: number): void {
  checkWhole("The balancer's bytes a second", bytesPerSecond, 16 * 1024, Number.MAX_SAFE_INTEGER);
}

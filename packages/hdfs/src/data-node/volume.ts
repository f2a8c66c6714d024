import type { Chunks } from "@tusker/rpc";
import type { ReplicaKey } from "../generated/common.js";

import type { FrameRange } from "../transfer/replica-files.js";

/** Whose data a volume holds. */
export interface VolumeIdentity {
  readonly namespaceId: string;
  readonly node: string;
}

export interface StoredReplica extends ReplicaKey {
  readonly storedBytes: number;
}

/** A replica is `incoming` until it is whole and synced. Incoming ones do not outlast the process. */
export interface ReplicaPlace extends ReplicaKey {
  readonly stage: "incoming" | "stored";
}

/** How far the block scanner has got. */
export interface ScanPosition {
  /** When the pass began. */
  readonly startedMs: number;
  readonly lastBlockId: number;
  readonly isDone: boolean;
}

export interface IncomingFile {
  write(pieces: readonly Uint8Array[], position: number): Promise<void>;
  sync(): Promise<void>;
  /** Waits for calls in progress. */
  close(): Promise<void>;
}

/** A DataNode's disk. Names change synchronously, so the DataNode's memory of them is never behind. */
export interface Volume {
  /** Call this first. */
  load(): Promise<{ identity: VolumeIdentity | undefined; replicas: StoredReplica[] }>;
  claim(identity: VolumeIdentity): Promise<void>;
  /** Synchronous, so that a heartbeat never queues behind slow syncs. */
  space(): { totalBytes: number; freeBytes: number };
  read(key: ReplicaKey, range: FrameRange): Chunks;
  /** Creates the incoming replica unless it is there. */
  openIncoming(key: ReplicaKey): Promise<IncomingFile>;
  move(from: ReplicaPlace, to: ReplicaPlace): void;
  /** Does nothing if it is not there. */
  remove(place: ReplicaPlace): void;
  /** Makes the moves so far survive a power cut. */
  syncMoves(): Promise<void>;
  /** Undefined if none can be read: all that is lost is that a pass starts over. */
  readScanPosition(): Promise<ScanPosition | undefined>;
  saveScanPosition(position: ScanPosition): Promise<void>;
}

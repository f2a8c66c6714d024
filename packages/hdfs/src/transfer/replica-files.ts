// Where stored replicas lie in a DataNode's folder: a client on the same node reads them there.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { type Chunks, errorCode, RpcError } from "@tusker/rpc";
import { REPLICA_DAMAGED, REPLICA_MISSING } from "../errors.js";
import type { ReplicaKey } from "../generated/common.js";
import { FRAME_BYTES } from "./frames.js";

export const STORED_FOLDER = "stored";

const READ_BYTES = 2 ** 20;

/** From `first` up to `until`, exclusive. */
export interface FrameRange {
  readonly first: number;
  readonly until: number;
}

/** Made of numbers alone, so no request can name a file outside the folder. */
export function replicaFileName({ blockId, stamp }: ReplicaKey): string {
  return `blk_${blockId}_${stamp}`;
}

export function parseReplicaFileName(name: string): ReplicaKey | undefined {
  const [, blockId, stamp] = /^blk_([1-9]\d*)_([1-9]\d*)$/.exec(name) ?? [];
  return blockId === undefined ? undefined : { blockId: Number(blockId), stamp: Number(stamp) };
}

export async function* readReplicaFile(
  folder: string,
  key: ReplicaKey,
  { first, until }: FrameRange,
): Chunks {
  const path = join(folder, STORED_FOLDER, replicaFileName(key));
  try {
    yield* createReadStream(path, {
      start: first * FRAME_BYTES,
      end: until * FRAME_BYTES - 1,
      highWaterMark: READ_BYTES,
    });
  } catch (error) {
    if (errorCode(error) === "ENOENT") throw replicaMissing();
    if (errorCode(error) === "EIO") throw new RpcError(REPLICA_DAMAGED, "The disk cannot read the replica.");
    throw error;
  }
}

export function replicaMissing(): RpcError {
  return new RpcError(REPLICA_MISSING, "The replica is not there.");
}

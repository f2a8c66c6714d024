import { type Chunks, errorMessage, isOutage, RpcError, Watchdog } from "@tusker/rpc";
import { BLOCK_UNREADABLE } from "../errors.js";
import type { NodeAddress } from "../generated/common.js";
import type { LocatedBlock } from "../generated/name_node.js";
import { TransferRequest } from "../generated/transfer.js";
import {
  dataOf,
  FRAME_DATA_BYTES,
  frameCount,
  replicaEndsEarly,
  verifiedFrames,
} from "../transfer/frames.js";
import { type FrameRange, readReplicaFile } from "../transfer/replica-files.js";
import type { ClientContext } from "./context.js";

/** Long enough for a NameNode that is up. The read does not need one that is not. */
const SUSPECT_TIMEOUT_MS = 1000;

interface Source {
  readonly address: NodeAddress;
  /** Set if the replica is to be read straight from disk. */
  readonly dataFolder?: string;
}

/** A block's bytes from `start` up to `end`, checked. Where one replica fails, the next takes over. */
export async function* readBlock(
  context: ClientContext,
  path: string,
  block: LocatedBlock,
  start: number,
  end: number,
): Chunks {
  const faults: string[] = [];
  let position = start;
  for (const source of sourcesOf(context, block)) {
    const range = { first: Math.floor(position / FRAME_DATA_BYTES), until: frameCount(end) };
    const watchdog = new Watchdog(context.clock, context.readStallMs);
    try {
      let frameStart = range.first * FRAME_DATA_BYTES;
      watchdog.restart();
      for await (const frame of verifiedFrames(
        open(context, source, block, range, watchdog.signal),
        range.first,
      )) {
        // The time that our own reader takes is not the DataNode's fault.
        watchdog.stop();
        for (const piece of dataOf(frame, position - frameStart, end - frameStart)) {
          position += piece.length;
          yield piece;
        }
        frameStart += FRAME_DATA_BYTES;
        watchdog.restart();
      }
      if (position < end) throw replicaEndsEarly();
    } catch (error) {
      faults.push(`${source.address.node}: ${errorMessage(error)}`);
      if (source.dataFolder === undefined) await noteFailure(context, source.address, block, error);
    } finally {
      watchdog.stop();
    }
    if (position === end) return;
  }
  throw new RpcError(
    BLOCK_UNREADABLE,
    `${path}: no good replica of block ${block.blockId} (${faults.join(" ") || "no live DataNode has one"}). ` +
      "Start the DataNodes that held it, or delete the file and write it again.",
  );
}

/** Nearest first, in random order among equals. A damaged replica may still hold the part that we need. */
function sourcesOf(
  { local, failures, random }: ClientContext,
  { replicas, doubtful }: LocatedBlock,
): Source[] {
  const avoided = new Set([...failures.endpoints(), ...doubtful.map(({ endpoint }) => endpoint)]);
  const distanceTo = ({ node, rack, endpoint }: NodeAddress): number => {
    if (avoided.has(endpoint)) return 3;
    if (node === local?.node) return 0;
    return rack === local?.rack ? 1 : 2;
  };
  const byNode = new Map([...replicas, ...doubtful].map((address) => [address.node, address]));
  const remote = [...byNode.values()]
    .map((address) => ({ address, rank: distanceTo(address) + random() }))
    .sort((a, b) => a.rank - b.rank);
  const own = local && byNode.get(local.node);
  return own && local.dataFolder !== undefined
    ? [{ address: own, dataFolder: local.dataFolder }, ...remote]
    : remote;
}

function open(
  { streams }: ClientContext,
  { address, dataFolder }: Source,
  { blockId, stamp }: LocatedBlock,
  range: FrameRange,
  signal: AbortSignal,
): Chunks {
  if (dataFolder !== undefined) return readReplicaFile(dataFolder, { blockId, stamp }, range);
  const action = { $case: "readUntil", value: range.until } as const;
  const request = TransferRequest.encode({
    node: address.node,
    blockId,
    stamp,
    firstFrame: range.first,
    action,
  });
  return streams.exchange(address.endpoint, request.finish(), { signal });
}

async function noteFailure(
  { failures, nameNode, clock }: ClientContext,
  { node, endpoint }: NodeAddress,
  { blockId }: LocatedBlock,
  error: unknown,
): Promise<void> {
  if (isOutage(error)) return failures.add(endpoint);
  const watchdog = new Watchdog(clock, SUSPECT_TIMEOUT_MS);
  watchdog.restart();
  await nameNode.suspectReplica({ blockId, node }, { signal: watchdog.signal }).catch(() => {});
  watchdog.stop();
}

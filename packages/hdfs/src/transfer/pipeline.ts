import { type ByteStreams, type Chunks, type Clock, errorMessage, Watchdog } from "@tusker/rpc";
import type { NodeAddress, ReplicaKey } from "../generated/common.js";
import { TransferRequest } from "../generated/transfer.js";
import { type Ack, decodeAcks } from "./acks.js";
import type { Frame } from "./frames.js";

/**
 * How long the last node of a pipeline may take to answer, which includes syncing a whole block. This is for
 * a disk that hangs: the streams themselves notice sooner that a process has.
 */
export const DEFAULT_WRITE_STALL_MS = 30_000;

/** Each node waits this share longer than the next, so the one just before a stalled node notices first. */
const PATIENCE_PER_HOP = 0.25;

export interface Network {
  readonly streams: ByteStreams;
  readonly clock: Clock;
}

export interface Transfer extends ReplicaKey {
  readonly pipeline: readonly NodeAddress[];
  /** Above 0, the nodes go on from what they hold of the block under an earlier stamp. */
  readonly firstFrame: number;
  readonly stallMs: number;
}

export class PipelineError extends Error {
  override readonly name = "PipelineError";
  /** The place in the pipeline of the node that failed. */
  readonly index: number;

  constructor(pipeline: readonly NodeAddress[], index: number, reason: string) {
    super(`${pipeline[index]?.node}: ${reason}`);
    this.index = index;
  }
}

/**
 * Sends frames to a pipeline's first node, which passes them on. Yields the number of frames that all of the
 * nodes have received, and ends once all have synced the block. Throws a `PipelineError` if one of them fails,
 * or whatever `frames` throws.
 */
export async function* sendBlock(
  { streams, clock }: Network,
  { blockId, stamp, pipeline, firstFrame, stallMs }: Transfer,
  frames: AsyncIterable<Frame>,
  signal?: AbortSignal,
): AsyncIterable<number> {
  const [head, ...downstream] = pipeline;
  const action = { $case: "write", value: { downstream, stallMs } } as const;
  const request = TransferRequest.encode({ node: head!.node, blockId, stamp, firstFrame, action }).finish();
  const watchdog = new Watchdog(clock, stallMs * (1 + PATIENCE_PER_HOP * downstream.length));
  let sent = firstFrame;
  let allSent = false;
  let isOver = false;
  let sourceFailure: { error: unknown } | undefined;

  async function* body(): Chunks {
    try {
      for await (const frame of frames) {
        if (isOver) throw new Error("The transfer is over.");
        sent++;
        // The source may take any time over a frame. Only the time that the pipeline takes is counted.
        watchdog.restart();
        yield* frame;
        watchdog.stop();
      }
    } catch (error) {
      sourceFailure = { error };
      throw error;
    }
    allSent = true;
    if (!isOver) watchdog.restart();
  }

  let last: Ack | undefined;
  try {
    const options = {
      body: body(),
      signal: signal ? AbortSignal.any([signal, watchdog.signal]) : watchdog.signal,
    };
    for await (last of decodeAcks(streams.exchange(head!.endpoint, request, options))) {
      if (allSent) watchdog.restart();
      if (last.kind === "received") yield last.count;
    }
  } catch (error) {
    if (sourceFailure) throw sourceFailure.error;
    if (last?.kind !== "broken") throw new PipelineError(pipeline, 0, errorMessage(error));
  } finally {
    isOver = true;
    watchdog.stop();
  }
  if (last?.kind === "broken") throw new PipelineError(pipeline, last.count, "It did not take the block.");
  if (last?.kind !== "stored" || !allSent || last.count !== sent) {
    throw new PipelineError(pipeline, 0, "It did not confirm the whole block.");
  }
}

import { type Chunks, errorMessage, type Log, RpcError, type StreamHandler, UNAVAILABLE } from "@tusker/rpc";
import { INVALID_ARGUMENT } from "../errors.js";
import { TransferRequest, type WriteRequest } from "../generated/transfer.js";
import { encodeAck } from "../transfer/acks.js";
import { type Frame, verifiedFrames } from "../transfer/frames.js";
import { type Network, PipelineError, sendBlock } from "../transfer/pipeline.js";
import type { ReplicaStore } from "./replica-store.js";

/** An ack lets the writer free memory, but costs every node on the way a system call. */
const FRAMES_PER_ACK = 8;

export interface DataNodeContext extends Network {
  readonly node: string;
  readonly store: ReplicaStore;
  readonly log: Log;
}

/** Serves reads and writes of blocks. */
export function transferHandler(context: DataNodeContext): StreamHandler {
  return async function* (bytes, body) {
    const request = TransferRequest.decode(bytes);
    const { node, blockId, stamp, firstFrame, action } = request;
    if (node !== context.node)
      throw new RpcError(UNAVAILABLE, `${context.node} now has the endpoint of ${node}.`);
    if (!action || ![blockId, stamp].every((value) => Number.isSafeInteger(value) && value > 0)) {
      throw new RpcError(
        INVALID_ARGUMENT,
        "A transfer needs an action, and a whole block id and stamp above 0.",
      );
    }
    if (action.$case === "write") yield* receiveBlock(context, request, action.value, body);
    else yield* context.store.read(request, { first: firstFrame, until: action.value });
  };
}

async function* receiveBlock(
  context: DataNodeContext,
  { blockId, stamp, firstFrame }: TransferRequest,
  { downstream, stallMs }: WriteRequest,
  body: Chunks,
): Chunks {
  const writer = await context.store.write({ blockId, stamp }, firstFrame);
  let received = firstFrame;
  let finished: Promise<void> | undefined;

  // A frame is taken here before it is passed on, so an ack from downstream speaks for this node too.
  async function* writtenFrames(): AsyncIterable<Frame> {
    for await (const frame of verifiedFrames(body, firstFrame)) {
      await writer.add(frame);
      received++;
      yield frame;
    }
    // Awaited later, so that all nodes of the pipeline sync at the same time.
    finished = writer.finish();
    finished.catch(() => {});
  }

  try {
    if (downstream.length === 0) {
      for await (const _ of writtenFrames()) {
        if (received % FRAMES_PER_ACK === 0) yield encodeAck({ kind: "received", count: received });
      }
    } else {
      const transfer = { blockId, stamp, firstFrame, stallMs, pipeline: downstream };
      for await (const count of sendBlock(context, transfer, writtenFrames())) {
        yield encodeAck({ kind: "received", count });
      }
    }
    await finished;
    yield encodeAck({ kind: "stored", count: received });
  } catch (error) {
    context.log.warn({ blockId, reason: errorMessage(error) }, "A block's transfer broke off.");
    if (!(error instanceof PipelineError)) throw error;
    yield encodeAck({ kind: "broken", count: error.index + 1 });
  } finally {
    await writer.close();
  }
}

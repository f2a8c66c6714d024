import type { ByteSource } from "@tusker/filesystem";
import { type Chunks, errorCode, every, RpcError } from "@tusker/rpc";
import { BLOCK_UNWRITABLE, INVALID_ARGUMENT, NO_DATA_NODES } from "../errors.js";
import type { BlockGrant, LeaseGrant, WrittenBlock } from "../generated/name_node.js";
import { PipelineError, sendBlock } from "../transfer/pipeline.js";
import { BlockFrames } from "./block-frames.js";
import { readBlock } from "./block-reader.js";
import { ByteCursor } from "./byte-cursor.js";
import type { ClientContext } from "./context.js";

/** Fills a file whose lease the client has been granted, and closes it. */
export class FileWriter {
  readonly #context: ClientContext;
  readonly #path: string;
  readonly #lease: string;
  readonly #grant: LeaseGrant;
  /** On the DataNodes, but not yet known to the NameNode: it goes along with the next call. */
  #written: WrittenBlock | undefined;

  constructor(context: ClientContext, path: string, lease: string, grant: LeaseGrant) {
    this.#context = context;
    this.#path = path;
    this.#lease = lease;
    this.#grant = grant;
  }

  async write(bytes: ByteSource): Promise<void> {
    const { nameNode, clock } = this.#context;
    const lease = this.#lease;
    const cursor = new ByteCursor(this.#content(bytes));
    // If the lease is lost, the next call that matters will say so.
    const stopRenewing = every(clock, this.#grant.renewIntervalMs, () => {
      nameNode.renewLease({ lease }).catch(() => {});
    });
    try {
      for (let replacesLast = this.#grant.tail !== undefined; await cursor.hasMore(); replacesLast = false) {
        this.#written = await this.#writeBlock(new BlockFrames(cursor, this.#grant.blockSize), replacesLast);
      }
    } catch (error) {
      cursor.close();
      // Frees the file now, where otherwise the lease would have to expire.
      await nameNode.closeFile({ lease, written: this.#written }).catch(() => {});
      throw error;
    } finally {
      stopRenewing();
    }
    await nameNode.closeFile({ lease, written: this.#written });
  }

  async *#content(bytes: ByteSource): Chunks {
    const { tail } = this.#grant;
    if (tail) yield* readBlock(this.#context, this.#path, tail, 0, tail.length);
    for await (const chunk of bytes) {
      if (chunk instanceof Uint8Array) yield chunk;
      else
        throw new RpcError(
          INVALID_ARGUMENT,
          `${this.#path}: write a list or stream of Buffers, not of ${typeof chunk}s.`,
        );
    }
  }

  async #writeBlock(frames: BlockFrames, replacesLast: boolean): Promise<WrittenBlock> {
    const { nameNode, failures, writeStallMs: stallMs } = this.#context;
    const faults = new Map<string, string>();
    let block = await this.#nextBlock(faults);
    for (;;) {
      const { blockId, stamp, pipeline } = block;
      try {
        const transfer = { ...block, firstFrame: frames.firstKept, stallMs };
        for await (const count of sendBlock(this.#context, transfer, frames.unsent()))
          frames.acknowledge(count);
        return {
          blockId,
          stamp,
          length: frames.length,
          nodes: pipeline.map(({ node }) => node),
          replacesLast,
        };
      } catch (error) {
        if (!(error instanceof PipelineError)) throw error;
        const { endpoint } = pipeline[error.index]!;
        failures.add(endpoint);
        faults.set(endpoint, error.message);
        const survivors = pipeline.toSpliced(error.index, 1);
        if (frames.firstKept === 0) block = await this.#nextBlock(faults);
        else if (survivors.length === 0) throw this.#unwritable(faults);
        else block = { ...(await nameNode.restampBlock({ lease: this.#lease })), pipeline: survivors };
      }
    }
  }

  async #nextBlock(faults: ReadonlyMap<string, string>): Promise<BlockGrant> {
    const { nameNode, local, failures } = this.#context;
    try {
      return await nameNode.nextBlock({
        lease: this.#lease,
        written: this.#written,
        writerNode: local?.node ?? "",
        excluded: [...faults.keys()],
        avoided: failures.endpoints(),
      });
    } catch (error) {
      throw errorCode(error) === NO_DATA_NODES && faults.size > 0 ? this.#unwritable(faults) : error;
    }
  }

  #unwritable(faults: ReadonlyMap<string, string>): RpcError {
    return new RpcError(
      BLOCK_UNWRITABLE,
      `${this.#path}: every DataNode that was given a block failed (${[...faults.values()].join(" ")}). ` +
        "Check them, and write the file again.",
    );
  }
}

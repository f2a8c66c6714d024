import { type Chunks, errorCode, RpcError } from "@tusker/rpc";
import { BLOCK_UNREADABLE, FILE_CHANGED, INVALID_ARGUMENT } from "../errors.js";
import type { LocatedBlock } from "../generated/name_node.js";
import { normalizePath } from "../paths.js";
import { readBlock } from "./block-reader.js";
import type { ClientContext } from "./context.js";
import type { NameNodeClient } from "./name-node-client.js";

/** The blocks of one file as it was when first asked for, a page at a time. */
export class BlockLocator {
  readonly #nameNode: NameNodeClient;
  readonly #path: string;
  #fileId: number | undefined;
  #end: number;

  constructor(nameNode: NameNodeClient, path: string, end = Infinity) {
    this.#nameNode = nameNode;
    this.#path = path;
    this.#end = end;
  }

  /** No later than the end of the file, once a block has been yielded. */
  get end(): number {
    return this.#end;
  }

  async *blocksFrom(position: number): AsyncIterable<LocatedBlock> {
    let start = position;
    do {
      const { fileId, size, blocks } = await this.#nameNode.locate({
        path: this.#path,
        start,
        end: this.#end,
      });
      if (this.#fileId === undefined) {
        this.#fileId = fileId;
        this.#end = Math.min(this.#end, size);
      } else if (fileId !== this.#fileId || size < this.#end) {
        throw new RpcError(
          FILE_CHANGED,
          `${this.#path}: it was replaced or truncated in mid-read. Read it again.`,
        );
      }
      for (const block of blocks) {
        yield block;
        start = block.offset + block.length;
      }
    } while (start < this.#end);
  }
}

export async function* readFile(context: ClientContext, path: string, start: number, end: number): Chunks {
  if (!(Number.isSafeInteger(start) && start >= 0 && (Number.isInteger(end) || end === Infinity))) {
    throw new RpcError(INVALID_ARGUMENT, `${path}: ${start} to ${end} is not a range of bytes.`);
  }
  const locator = new BlockLocator(context.nameNode, normalizePath(path), end);
  let position = start;
  for (let failedAt = -1; ; failedAt = position) {
    try {
      for await (const block of locator.blocksFrom(position)) {
        const until = Math.min(block.length, locator.end - block.offset);
        for await (const chunk of readBlock(context, path, block, position - block.offset, until)) {
          position += chunk.length;
          yield chunk;
        }
      }
      return;
    } catch (error) {
      // The replicas may have moved since they were located, so each spot gets a second try.
      if (errorCode(error) !== BLOCK_UNREADABLE || position === failedAt) throw error;
    }
  }
}

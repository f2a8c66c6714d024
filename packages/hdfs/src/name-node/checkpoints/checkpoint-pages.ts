// A namespace as a run of pages, each small enough for one message. See docs/formats/checkpoint.md.
import { RpcError } from "@tusker/rpc";
import { BAD_FORMAT } from "../../errors.js";
import type { Traits } from "../../generated/common.js";
import { CheckpointPage, type InodeRecord } from "../../generated/stored.js";
import { Block } from "../namespace/block.js";
import { Directory, File, type Inode, walk } from "../namespace/inodes.js";
import { Namespace } from "../namespace/namespace.js";
import { bytesFor, PAGE_BYTES } from "../pages.js";

const BLOCKS_PER_RECORD_MAX = 1000;
const NUMBERS_PER_BLOCK = 3;

/** A namespace, with the number of the first journal entry that it lacks. */
export interface Snapshot {
  readonly namespace: Namespace;
  readonly sequence: number;
}

/** The namespace must not change until the last page has been taken. */
export function* encodeCheckpoint({ namespace, sequence }: Snapshot): Iterable<Uint8Array> {
  const { id: namespaceId, lastId, stamps, liveNodes } = namespace;
  const header = { namespaceId, sequence, lastId, epochs: stamps.epochs, liveNodes: [...liveNodes] };
  yield CheckpointPage.encode({ header, inodes: [], last: false }).finish();

  let inodes: InodeRecord[] = [];
  let bytes = 0;
  for (const record of recordsOf(namespace)) {
    const { name, lease, traits, blocks } = record;
    inodes.push(record);
    bytes += bytesFor(name, lease, traits?.owner ?? "", traits?.group ?? "") + 8 * blocks.length;
    if (bytes < PAGE_BYTES) continue;
    yield CheckpointPage.encode({ header: undefined, inodes, last: false }).finish();
    inodes = [];
    bytes = 0;
  }
  yield CheckpointPage.encode({ header: undefined, inodes, last: true }).finish();
}

function* recordsOf(namespace: Namespace): Iterable<InodeRecord> {
  let lastTraits: Traits | undefined;
  for (const [inode, depth] of walk(namespace.tree.root)) {
    const { name, modifiedMs, accessedMs } = inode;
    const traits = inode.traits === lastTraits ? undefined : inode.traits;
    lastTraits = inode.traits;
    const file = inode instanceof File ? inode : undefined;
    const lease = file && namespace.leaseOf(file);
    const all = lease?.blockInProgress ? [...lease.file.blocks, lease.blockInProgress] : (file?.blocks ?? []);
    for (let at = 0; at === 0 || at < all.length; at += BLOCKS_PER_RECORD_MAX) {
      const blocks: number[] = [];
      for (const { id, stamp, length } of all.slice(at, at + BLOCKS_PER_RECORD_MAX))
        blocks.push(id, stamp, length);
      yield {
        depth,
        name,
        traits,
        modifiedMs,
        accessedMs,
        fileId: file?.id ?? 0,
        blocks,
        lease: lease?.id ?? "",
      };
    }
  }
}

/** No pages at all give an empty namespace. */
export async function decodeCheckpoint(pages: AsyncIterable<Uint8Array>): Promise<Snapshot> {
  const namespace = new Namespace();
  const restore = recordRestorer(namespace);
  let sequence = 0;
  let isWhole = true;
  for await (const page of pages) {
    const { header, inodes, last } = CheckpointPage.decode(page);
    if (header) {
      sequence = header.sequence;
      namespace.id = header.namespaceId;
      namespace.lastId = header.lastId;
      for (const epoch of header.epochs) namespace.stamps.epochs.push(epoch);
      for (const name of header.liveNodes) namespace.liveNodes.add(name);
    }
    for (const record of inodes) restore(record);
    isWhole = last;
  }
  if (!isWhole)
    throw new RpcError(BAD_FORMAT, "The checkpoint ends early. Restore the NameNode's folder from a backup.");
  return { namespace, sequence };
}

function recordRestorer(namespace: Namespace): (record: InodeRecord) => void {
  const { root } = namespace.tree;
  const ancestors: Directory[] = [];
  let inode: Inode = root;
  return (record) => {
    const { depth, fileId, blocks } = record;
    const kind = fileId ? "file" : "directory";
    const traits = record.traits ? namespace.tree.traits.intern(kind, record.traits) : inode.traits;
    if (!(inode instanceof File && inode.id === fileId)) {
      if (depth > 0) {
        inode = fileId ? new File(fileId, traits, 0) : new Directory(traits, 0);
        ancestors[depth - 1]!.add(record.name, inode);
      }
      inode.traits = traits;
      inode.modifiedMs = record.modifiedMs;
      inode.accessedMs = record.accessedMs;
      if (inode instanceof Directory) ancestors[depth] = inode;
      else if (record.lease) namespace.grantLease(record.lease, inode);
    }
    if (inode instanceof Directory) return;
    for (let at = 0; at < blocks.length; at += NUMBERS_PER_BLOCK) {
      const block = new Block(blocks[at]!, inode, blocks[at + 1]!, blocks[at + 2]!);
      namespace.blocks.set(block.id, block);
      if (block.isInProgress) namespace.leaseOf(inode)!.blockInProgress = block;
      else inode.addBlock(block);
    }
  };
}

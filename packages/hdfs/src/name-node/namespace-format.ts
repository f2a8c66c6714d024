// A namespace as checkpoint pages and journal entries. See docs/formats/checkpoint.md and journal.md.
import type { StateFormat } from "@tusker/rpc/master";
import type { Traits } from "../generated/common.js";
import { CheckpointPage, Edit, type InodeRecord } from "../generated/stored.js";
import { Block } from "./namespace/block.js";
import { Directory, File, type Inode, walk } from "./namespace/inodes.js";
import { Namespace } from "./namespace/namespace.js";
import { bytesOfReceipt } from "./namespace/receipts.js";
import { bytesFor, inPages } from "./pages.js";

const BLOCKS_PER_RECORD_MAX = 1000;
const NUMBERS_PER_BLOCK = 3;

export const NAME_NODE = "NameNode";

export const NAMESPACE_FORMAT: StateFormat<Namespace> = {
  restore,
  apply: (namespace, entry) => namespace.apply(Edit.decode(entry)),
  pages,
};

function* pages(namespace: Namespace): Iterable<Uint8Array> {
  const { id: namespaceId, lastId, stamps, liveNodes, decommissioningNodes } = namespace;
  const header = {
    namespaceId,
    lastId,
    epochs: stamps.epochs,
    liveNodes: [...liveNodes],
    decommissioningNodes: [...decommissioningNodes],
  };
  yield encodePage({ header });
  for (const receipts of inPages(namespace.receipts.all(), bytesOfReceipt)) yield encodePage({ receipts });
  for (const inodes of inPages(recordsOf(namespace), bytesOfRecord)) yield encodePage({ inodes });
}

function encodePage(content: Partial<CheckpointPage>): Uint8Array {
  return CheckpointPage.encode({ header: undefined, receipts: [], inodes: [], ...content }).finish();
}

function bytesOfRecord({ name, lease, traits, blocks }: InodeRecord): number {
  return bytesFor(name, lease, traits?.owner ?? "", traits?.group ?? "") + 8 * blocks.length;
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

async function restore(checkpoint: AsyncIterable<Uint8Array>): Promise<Namespace> {
  const namespace = new Namespace();
  const restoreRecord = recordRestorer(namespace);
  for await (const page of checkpoint) {
    const { header, receipts, inodes } = CheckpointPage.decode(page);
    if (header) {
      namespace.id = header.namespaceId;
      namespace.lastId = header.lastId;
      for (const epoch of header.epochs) namespace.stamps.epochs.push(epoch);
      for (const name of header.liveNodes) namespace.liveNodes.add(name);
      for (const name of header.decommissioningNodes) namespace.decommissioningNodes.add(name);
    }
    for (const receipt of receipts) namespace.receipts.add(receipt);
    for (const record of inodes) restoreRecord(record);
  }
  return namespace;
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

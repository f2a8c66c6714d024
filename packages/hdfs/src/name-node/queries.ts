// Answers that change nothing.
import { compareNames } from "@tusker/filesystem";
import type {
  ClusterStatus,
  ContentSummary,
  FileHealth,
  FsckReply,
  InodeStatus,
  ListReply,
  LocatedBlock,
  LocateReply,
  LocateRequest,
  NodePage,
  PageRequest,
} from "../generated/name_node.js";
import type { Core } from "./core.js";
import { decommissionProgress } from "./decommissioning.js";
import type { Block } from "./namespace/block.js";
import { type Directory, File, type Inode, walk } from "./namespace/inodes.js";
import { bytesFor, takePage } from "./pages.js";

/** Plenty for a reader to choose from, and it keeps a block's entry small. */
const LOCATED_REPLICAS_MAX = 100;

export function statusOf(inode: Inode): InodeStatus {
  const { name, modifiedMs, accessedMs, traits } = inode;
  const isFile = inode instanceof File;
  return { name, isDirectory: !isFile, size: isFile ? inode.size : 0, modifiedMs, accessedMs, traits };
}

export function list({ namespace }: Core, { path, after }: PageRequest): ListReply {
  const children = namespace.tree.getDirectory(path).childrenAfter(after);
  const { items, more } = takePage(children, ({ name, traits }) =>
    bytesFor(name, traits.owner, traits.group),
  );
  return { children: items.map(statusOf), more };
}

export function locate(core: Core, { path, start, end }: LocateRequest): LocateReply {
  const file = core.namespace.tree.getFile(path);
  function* overlapping(): Iterable<LocatedBlock> {
    let offset = 0;
    for (const block of file.blocks) {
      if (Math.max(offset, start) >= end) return;
      if (offset + block.length > start) yield locateBlock(core, block, offset);
      offset += block.length;
    }
  }
  const { items } = takePage(overlapping(), ({ replicas, doubtful }) =>
    [...replicas, ...doubtful].reduce(
      (sum, { node, rack, endpoint }) => sum + bytesFor(node, rack, endpoint),
      bytesFor(),
    ),
  );
  return { fileId: file.id, size: file.size, blocks: items };
}

export function locateBlock({ replicas, safeMode }: Core, block: Block, offset: number): LocatedBlock {
  const holders = block.holders.slice(0, LOCATED_REPLICAS_MAX);
  if (holders.length === 0) safeMode.checkAllReported();
  const doubtful = [...holders.filter(({ isStale }) => isStale), ...replicas.damagedOn(block)];
  return {
    blockId: block.id,
    stamp: block.stamp,
    offset,
    length: block.length,
    replicas: holders.map(({ address }) => address),
    doubtful: doubtful.map(({ address }) => address),
  };
}

export function summarize({ namespace }: Core, path: string): ContentSummary {
  const summary = { directories: 0, files: 0, bytes: 0, replicatedBytes: 0 };
  for (const [inode] of walk(namespace.tree.get(path))) {
    if (inode instanceof File) {
      const { size } = inode;
      summary.files++;
      summary.bytes += size;
      summary.replicatedBytes += size * inode.traits.replication;
    } else {
      summary.directories++;
    }
  }
  return summary;
}

export function fsck(core: Core, { path, after }: PageRequest): FsckReply {
  if (core.safeMode.isStarting) core.safeMode.check();
  function* healths(): Iterable<FileHealth> {
    for (const file of filesAfter(core.namespace.tree.get(path), after)) yield healthOf(core, file);
  }
  const { items, more } = takePage(healths(), (health) => bytesFor(health.path));
  return { files: items, more };
}

/** In path order. `after` is empty, or the path of a file below `top` that need not exist any more. */
function* filesAfter(top: Inode, after: string): Iterable<File> {
  function* childrenOf(directory: Directory): Iterator<Inode> {
    const prefix = directory.parent ? `${directory.path}/` : "/";
    const [name = "", below] = after.startsWith(prefix) ? after.slice(prefix.length).split("/", 2) : [];
    const unfinished = below === undefined ? undefined : directory.child(name);
    if (unfinished) yield unfinished;
    yield* directory.childrenAfter(name);
  }
  for (const [inode] of walk(top, childrenOf)) if (inode instanceof File) yield inode;
}

function healthOf({ namespace, replicas }: Core, file: File): FileHealth {
  const { replication } = file.traits;
  const counts = file.blocks.map(({ holders }) => holders.length);
  return {
    path: file.path,
    size: file.size,
    replication,
    open: namespace.leaseOf(file) !== undefined,
    blocks: counts.length,
    replicas: counts.reduce((sum, count) => sum + count, 0),
    corruptReplicas: file.blocks.reduce((sum, block) => sum + replicas.damagedOn(block).length, 0),
    missingBlocks: counts.filter((count) => count === 0).length,
    underReplicatedBlocks: counts.filter((count) => count > 0 && count < replication).length,
    overReplicatedBlocks: file.blocks.filter((block) => block.holdersInService.length > replication).length,
  };
}

export function clusterStatus({ namespace, membership, safeMode, settings }: Core): ClusterStatus {
  const space = { totalBytes: 0, usedBytes: 0, freeBytes: 0 };
  for (const node of membership.live) {
    space.totalBytes += node.space.totalBytes;
    space.usedBytes += node.space.usedBytes;
    space.freeBytes += node.space.freeBytes;
  }
  return {
    safeMode: safeMode.reason,
    liveNodes: membership.live.length,
    blocks: namespace.blocks.size,
    space,
    defaultReplication: settings.replication,
    defaultBlockSize: settings.blockSize,
  };
}

export function listNodes(core: Core, after: string): NodePage {
  const later = core.membership.all().filter(({ name }) => compareNames(name, after) > 0);
  later.sort((a, b) => compareNames(a.name, b.name));
  const progress = decommissionProgress(core);
  const reports = later.map((record) => {
    const { name: node, rack, state, space, refusal } = record;
    return { node, rack, state, space, refusal, decommissioning: progress.get(record) };
  });
  const { items, more } = takePage(reports, ({ node, rack, refusal, decommissioning }) =>
    bytesFor(node, rack, refusal, decommissioning?.obstacle ?? ""),
  );
  return { nodes: items, more };
}

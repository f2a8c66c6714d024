import { FileSystemError } from "@tusker/filesystem";
import { BAD_FORMAT, RpcError } from "@tusker/rpc";
import { FILE_BUSY, LEASE_LOST } from "../../errors.js";
import type { CreateFile, Delete, Truncate } from "../../generated/changes.js";
import type { CommitBlock, Edit, StartEpoch } from "../../generated/stored.js";
import { Block } from "./block.js";
import { Directory, File, filesIn, type Inode } from "./inodes.js";
import { Receipts } from "./receipts.js";
import { Stamps } from "./stamps.js";
import { checkWhole, checkWord } from "./traits.js";
import { Tree } from "./tree.js";

export const EDITS_VERSION = 1;

export type Change = NonNullable<Edit["change"]>;

/** One writer's sole right to add to a file. */
export interface Lease {
  readonly id: string;
  readonly file: File;
  blockInProgress: Block | undefined;
  /** Since the writer was last heard from. Not journalled. */
  silentTicks: number;
}

/** All that a NameNode must not forget. Only edits change it, so replaying them gives it back. */
export class Namespace {
  readonly tree = new Tree();
  readonly stamps = new Stamps();
  readonly blocks = new Map<number, Block>();
  readonly leases = new Map<string, Lease>();
  readonly receipts = new Receipts();
  /** The DataNodes to wait for after a restart. */
  readonly liveNodes = new Set<string>();
  readonly decommissioningNodes = new Set<string>();
  /** Empty until the first epoch. */
  id = "";
  /** Files and blocks draw their ids from the same count. */
  lastId = 0;
  onBlockRemoved: (block: Block) => void = () => {};
  readonly #leasesByFile = new Map<File, Lease>();

  lease(id: string): Lease {
    const lease = this.leases.get(id);
    if (lease) return lease;
    throw new RpcError(
      LEASE_LOST,
      "The file is no longer open: it was deleted or replaced, or its lease expired or was recovered. Write it again.",
    );
  }

  leaseOf(file: File): Lease | undefined {
    return this.#leasesByFile.get(file);
  }

  grantLease(id: string, file: File): Lease {
    const lease = { id, file, blockInProgress: undefined, silentTicks: 0 };
    this.leases.set(id, lease);
    this.#leasesByFile.set(file, lease);
    return lease;
  }

  /** Throws, having changed nothing, if the edit is not allowed. */
  apply({ change, timeMs, receipt }: Edit): void {
    switch (change?.$case) {
      case "startEpoch":
        this.#startEpoch(change.value, timeMs);
        break;
      case "makeDirectory":
        this.tree.makeDirectory(change.value, timeMs);
        break;
      case "createFile":
        this.#createFile(change.value, timeMs);
        break;
      case "reopenFile":
        checkWord("A lease", change.value.lease);
        this.grantLease(change.value.lease, this.#closedFile(change.value.path));
        break;
      case "beginBlock":
        this.#beginBlock(this.lease(change.value));
        break;
      case "restampBlock":
        this.lease(change.value).blockInProgress!.stamp = this.stamps.issue();
        break;
      case "commitBlock":
        this.#commitBlock(change.value, timeMs);
        break;
      case "closeFile":
        this.#release(this.lease(change.value));
        break;
      case "truncate":
        this.#truncate(change.value, timeMs);
        break;
      case "rename":
        this.tree.rename(change.value, timeMs);
        break;
      case "delete":
        this.#delete(change.value, timeMs);
        break;
      case "setAttributes":
        this.tree.setAttributes(change.value);
        break;
      case "nodeJoined":
        this.liveNodes.add(change.value);
        break;
      case "nodeLost":
        this.liveNodes.delete(change.value);
        break;
      case "decommission":
        this.decommissioningNodes.add(change.value);
        break;
      case "recommission":
        this.decommissioningNodes.delete(change.value);
        break;
      case "noChange":
        break;
      case undefined:
        throw unknownEdits();
    }
    if (receipt) this.receipts.add(receipt);
  }

  #startEpoch({ version, namespaceId, firstStamp }: StartEpoch, timeMs: number): void {
    if (version !== EDITS_VERSION) throw unknownEdits();
    if (this.id === "") this.tree.root.modifiedMs = this.tree.root.accessedMs = timeMs;
    this.id = namespaceId;
    this.stamps.startEpoch(firstStamp);
  }

  #createFile(
    { path, lease, overwrite, owner, mode, replication, blockSize }: CreateFile,
    timeMs: number,
  ): void {
    let destination = this.tree.destination(path);
    const { deepest, missing } = destination;
    const { group } = (deepest instanceof File ? deepest.parent! : deepest).traits;
    const traits = this.tree.traits.intern("file", {
      owner,
      group,
      mode,
      replication: replication!,
      blockSize: blockSize!,
    });
    if (lease) checkWord("A lease", lease);
    if (missing.length === 0) {
      if (!overwrite) throw new FileSystemError("ALREADY_EXISTS", path);
      if (deepest instanceof Directory) throw new FileSystemError("IS_DIRECTORY", path);
      this.#remove(deepest, timeMs);
      destination = this.tree.destination(path);
    }
    const file = new File(++this.lastId, traits, timeMs);
    this.tree.attach(destination, file, timeMs);
    if (lease) this.grantLease(lease, file);
  }

  #beginBlock(lease: Lease): void {
    if (lease.blockInProgress) this.#removeBlock(lease.blockInProgress);
    lease.blockInProgress = new Block(++this.lastId, lease.file, this.stamps.issue(), 0);
    this.blocks.set(this.lastId, lease.blockInProgress);
  }

  #commitBlock({ lease: id, length, replacesLast }: CommitBlock, timeMs: number): void {
    const lease = this.lease(id);
    const { file } = lease;
    const block = lease.blockInProgress!;
    const replaced = replacesLast ? file.blocks.at(-1) : undefined;
    checkWhole("A block's length", length, replaced?.length ?? 1, file.traits.blockSize);
    if (replaced) this.#removeBlock(file.removeLastBlock()!);
    block.length = length;
    file.addBlock(block);
    file.modifiedMs = timeMs;
    lease.blockInProgress = undefined;
  }

  /** No writer was ever told that a block in progress is safe, so it can simply go. */
  #release(lease: Lease): void {
    if (lease.blockInProgress) this.#removeBlock(lease.blockInProgress);
    this.leases.delete(lease.id);
    this.#leasesByFile.delete(lease.file);
  }

  #truncate({ path, size }: Truncate, timeMs: number): void {
    const file = this.#closedFile(path);
    checkWhole("A size", size, 0, Number.MAX_SAFE_INTEGER);
    let excess = file.size - size;
    if (excess < 0) throw new FileSystemError("UNSUPPORTED", path, "truncating cannot make a file longer");
    while (excess > 0) {
      const last = file.blocks.at(-1)!;
      const cut = Math.min(excess, last.length);
      if (cut < last.length) last.length -= cut;
      else this.#removeBlock(file.removeLastBlock()!);
      excess -= cut;
    }
    file.modifiedMs = timeMs;
  }

  #delete({ path, recursive }: Delete, timeMs: number): void {
    const inode = this.tree.get(path);
    if (inode === this.tree.root)
      throw new FileSystemError("INVALID_PATH", path, "the root cannot be deleted");
    if (inode instanceof Directory && !inode.isEmpty && !recursive)
      throw new FileSystemError("NOT_EMPTY", path);
    this.#remove(inode, timeMs);
  }

  #remove(inode: Inode, timeMs: number): void {
    this.tree.detach(inode, timeMs);
    for (const file of filesIn(inode)) {
      const lease = this.leaseOf(file);
      if (lease) this.#release(lease);
      for (const block of file.blocks) this.#removeBlock(block);
    }
  }

  #removeBlock(block: Block): void {
    this.blocks.delete(block.id);
    this.onBlockRemoved(block);
  }

  #closedFile(path: string): File {
    const file = this.tree.getFile(path);
    if (!this.leaseOf(file)) return file;
    throw new RpcError(
      FILE_BUSY,
      `${path}: another writer has it open. Try again once that one has finished or, if it died, its lease has expired or been recovered.`,
    );
  }
}

function unknownEdits(): RpcError {
  return new RpcError(
    BAD_FORMAT,
    `The journal's edits are not of version ${EDITS_VERSION}. Run the version of Tusker that wrote them.`,
  );
}

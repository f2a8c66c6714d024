import { RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT, NO_DATA_NODES } from "../errors.js";
import type { CreateFile, ReopenFile } from "../generated/changes.js";
import type { ReplicaKey } from "../generated/common.js";
import type {
  BlockGrant,
  CloseRequest,
  LeaseGrant,
  NextBlockRequest,
  Recovery,
  WrittenBlock,
} from "../generated/name_node.js";
import type { Core } from "./core.js";
import type { File } from "./namespace/inodes.js";
import type { Lease } from "./namespace/namespace.js";
import { locateBlock } from "./queries.js";
import type { DataNodeRecord } from "./replication/data-node-record.js";
import { PIPELINE_NODES_MAX } from "./replication/membership.js";
import { chooseTargets } from "./replication/placement.js";
import { ticksIn } from "./settings.js";

const RENEWALS_PER_LEASE = 4;
/** An append rewrites a last block shorter than this, and starts a new one after a longer. */
const TAIL_BYTES_MAX = 4 * 2 ** 20;

/** The calls of a file's writer. Each may be repeated, as it will be if the NameNode restarts under it. */
export class WriterCalls {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  createFile(request: CreateFile): LeaseGrant {
    const { namespace, membership, safeMode, settings } = this.#core;
    const { replication = settings.replication, blockSize = settings.blockSize } = request;
    if (!namespace.leases.has(request.lease)) {
      safeMode.check();
      // Before an overwrite destroys the old content for nothing.
      if (request.lease && membership.inService.length === 0) {
        safeMode.checkAllReported();
        throw this.#noDataNodes(request.path);
      }
      this.#core.change({ $case: "createFile", value: { ...request, replication, blockSize } });
    }
    return { renewIntervalMs: settings.leaseMs / RENEWALS_PER_LEASE, blockSize, tail: undefined };
  }

  reopenFile(request: ReopenFile): LeaseGrant {
    const { namespace, settings } = this.#core;
    if (!namespace.leases.has(request.lease)) this.#core.change({ $case: "reopenFile", value: request });
    const { file } = this.renew(request.lease);
    const { blockSize } = file.traits;
    const last = file.blocks.at(-1);
    const isShort = last && last.length < Math.min(blockSize, TAIL_BYTES_MAX);
    return {
      renewIntervalMs: settings.leaseMs / RENEWALS_PER_LEASE,
      blockSize,
      tail: isShort ? locateBlock(this.#core, last, file.size - last.length) : undefined,
    };
  }

  renew(leaseId: string): Lease {
    const lease = this.#core.namespace.lease(leaseId);
    lease.silentTicks = 0;
    return lease;
  }

  nextBlock(request: NextBlockRequest): BlockGrant {
    this.#core.safeMode.check();
    const lease = this.renew(request.lease);
    if (request.written) this.#commit(lease, request.written);
    const pipeline = this.#choosePipeline(lease.file, request);
    this.#core.change({ $case: "beginBlock", value: lease.id });
    const block = lease.blockInProgress!;
    block.holders = pipeline;
    return { blockId: block.id, stamp: block.stamp, pipeline: pipeline.map(({ address }) => address) };
  }

  restampBlock(leaseId: string): ReplicaKey {
    const block = this.renew(leaseId).blockInProgress;
    if (!block) throw notInProgress();
    this.#core.change({ $case: "restampBlock", value: leaseId });
    return { blockId: block.id, stamp: block.stamp };
  }

  closeFile({ lease: leaseId, written }: CloseRequest): void {
    if (written && !this.#core.namespace.leases.has(leaseId) && this.#isCommitted(written)) return;
    const lease = this.renew(leaseId);
    if (written) this.#commit(lease, written);
    this.#core.change({ $case: "closeFile", value: leaseId });
  }

  /** Only committed blocks were ever acknowledged, and their replicas agree already: none has to be asked. */
  recoverLease(path: string): Recovery {
    const { namespace, settings } = this.#core;
    const file = namespace.tree.getFile(path);
    const lease = namespace.leaseOf(file);
    if (lease) {
      this.#core.change({ $case: "closeFile", value: lease.id });
      settings.log.warn({ path }, "A file has been taken from its writer, and closed as far as it got.");
    }
    return { wasOpen: lease !== undefined, size: file.size };
  }

  expireSilentLeases(): void {
    const { namespace, settings } = this.#core;
    for (const lease of namespace.leases.values()) {
      if (++lease.silentTicks <= ticksIn(settings.leaseMs, settings)) continue;
      settings.log.warn(
        { path: lease.file.path },
        "A writer has gone silent. Its file is closed as far as it got.",
      );
      this.#core.change({ $case: "closeFile", value: lease.id });
    }
  }

  #commit(lease: Lease, written: WrittenBlock): void {
    if (this.#isCommitted(written)) return;
    const { blockId, stamp, length, nodes, replacesLast } = written;
    const block = lease.blockInProgress;
    if (block?.id !== blockId || block.stamp !== stamp) throw notInProgress();
    this.#core.change({ $case: "commitBlock", value: { lease: lease.id, length, replacesLast } });
    const writtenTo = [...new Set(nodes)].flatMap((name) => this.#core.membership.find(name) ?? []);
    this.#core.replicas.commit(block, writtenTo);
  }

  #isCommitted({ blockId }: WrittenBlock): boolean {
    return this.#core.namespace.blocks.get(blockId)?.isInProgress === false;
  }

  #choosePipeline(file: File, { writerNode, excluded, avoided }: NextBlockRequest): DataNodeRecord[] {
    const { membership, safeMode, settings } = this.#core;
    const { blockSize, replication } = file.traits;
    const usable = membership.inService.filter(
      (node) => node.freeBytes >= blockSize && !excluded.includes(node.endpoint),
    );
    const trusted = usable.filter((node) => !node.isStale && !avoided.includes(node.endpoint));
    const candidates = trusted.length > 0 ? trusted : usable;
    if (candidates.length < replication) safeMode.checkGathered();
    if (candidates.length === 0) throw this.#noDataNodes(file.path);
    return chooseTargets({
      candidates,
      racks: membership.racks,
      replication: Math.min(replication, PIPELINE_NODES_MAX),
      writer: candidates.find(({ name }) => name === writerNode),
      random: settings.random,
    });
  }

  #noDataNodes(path: string): RpcError {
    const { membership } = this.#core;
    const refusal = membership.all().find(({ refusal }) => refusal)?.refusal;
    let fault = "no DataNode has room for another block. Delete files, or add nodes.";
    if (membership.live.length === 0) fault = `no DataNode is live. ${refusal ?? "Start one."}`;
    else if (membership.inService.length === 0)
      fault = "every live DataNode is being decommissioned. Recommission one, or add nodes.";
    return new RpcError(NO_DATA_NODES, `${path}: ${fault}`);
  }
}

function notInProgress(): RpcError {
  return new RpcError(INVALID_ARGUMENT, "That block is not the one that the lease has in progress.");
}

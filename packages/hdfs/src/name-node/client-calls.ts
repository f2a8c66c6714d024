import type { ServiceHandlers } from "@tusker/rpc";
import { CHANGING_CALLS } from "../changing-calls.js";
import { NameNodeDefinition } from "../generated/name_node.js";
import { atMostOnce } from "./at-most-once.js";
import type { Balancer } from "./balancer.js";
import type { Core } from "./core.js";
import { setDecommissioning } from "./decommissioning.js";
import { File } from "./namespace/inodes.js";
import type { Change } from "./namespace/namespace.js";
import { clusterStatus, fsck, list, listNodes, locate, statusOf, summarize } from "./queries.js";
import type { WriterCalls } from "./writer-calls.js";

type Handlers = ServiceHandlers<typeof NameNodeDefinition>;

/** The service that clients call, with every answer given at once. */
export type ClientCalls = {
  readonly [Name in keyof Handlers]: (
    request: Parameters<Handlers[Name]>[0],
  ) => Awaited<ReturnType<Handlers[Name]>>;
};

export function clientCalls(core: Core, writers: WriterCalls, balancer: Balancer): ClientCalls {
  const calls = plainCalls(core, writers, balancer);
  const guarded = CHANGING_CALLS.map((name) => [
    name,
    atMostOnce<never, unknown>(core, NameNodeDefinition.methods[name].responseType, calls[name]),
  ]);
  return { ...calls, ...Object.fromEntries(guarded) };
}

function plainCalls(core: Core, writers: WriterCalls, balancer: Balancer): ClientCalls {
  const { tree, blocks, stamps } = core.namespace;
  const change = (change: Change): object => {
    core.change(change);
    return {};
  };
  return {
    epoch: () => ({ epoch: stamps.epoch }),
    stat({ path }) {
      const inode = tree.find(path);
      return { status: inode && statusOf(inode) };
    },
    list: (request) => list(core, request),
    locate: (request) => locate(core, request),
    summarize: ({ path }) => summarize(core, path),
    fsck: (request) => fsck(core, request),
    status: () => clusterStatus(core),
    listNodes: ({ after }) => listNodes(core, after),
    suspectReplica({ blockId, node: name }) {
      const node = core.membership.find(name);
      if (node && blocks.get(blockId)?.isOn(node)) node.orderVerification(blockId);
      return {};
    },

    makeDirectory: (value) => change({ $case: "makeDirectory", value }),
    truncate: (value) => change({ $case: "truncate", value }),
    rename: (value) => change({ $case: "rename", value }),
    delete(value) {
      const deleted = tree.find(value.path) !== undefined;
      if (deleted) change({ $case: "delete", value });
      return { deleted };
    },
    setAttributes(value) {
      change({ $case: "setAttributes", value });
      const inode = tree.get(value.path);
      if (inode instanceof File) for (const block of inode.blocks) core.repairs.review(block);
      return {};
    },

    createFile: (request) => writers.createFile(request),
    reopenFile: (request) => writers.reopenFile(request),
    renewLease({ lease }) {
      writers.renew(lease);
      return {};
    },
    nextBlock: (request) => writers.nextBlock(request),
    restampBlock: ({ lease }) => writers.restampBlock(lease),
    closeFile(request) {
      writers.closeFile(request);
      return {};
    },
    recoverLease: ({ path }) => writers.recoverLease(path),

    decommission({ node }) {
      setDecommissioning(core, node, true);
      return {};
    },
    recommission({ node }) {
      setDecommissioning(core, node, false);
      return {};
    },
    balance: (request) => balancer.balance(request),
  };
}

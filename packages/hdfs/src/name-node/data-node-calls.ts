import { RpcError } from "@tusker/rpc";
import { DUPLICATE_NODE, NAMESPACE_MISMATCH } from "../errors.js";
import type { HeartbeatRequest, Orders, Registration, ReplicaReport, Session } from "../generated/daemons.js";
import type { Core } from "./core.js";
import { checkWord } from "./namespace/traits.js";
import type { DataNodeRecord } from "./replication/data-node-record.js";

/** How DataNodes join, report and are given up on. */
export class DataNodeCalls {
  readonly #core: Core;
  #sessionsBegun = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  register(registration: Registration): Session {
    const { namespace, membership, repairs, settings } = this.#core;
    const { node: name, rack, endpoint } = registration.address!;
    checkWord("A node's name", name);
    checkWord("A rack's name", rack);
    checkWord("An endpoint", endpoint);
    const node = membership.record(name);
    this.#admit(node, registration);

    // A node that is back before it was missed keeps its replicas while it reports: none gets copied in vain.
    const mayBeCountedOn = node.sessionId !== "";
    node.endSession();
    repairs.endCopiesFrom(node);
    if (node.state === "DEAD") membership.setState(node, "AWAITED");
    node.rack = rack;
    node.endpoint = endpoint;
    node.runId = registration.runId;
    node.space = registration.space!;
    node.sessionId = `${namespace.stamps.epoch}.${++this.#sessionsBegun}`;
    node.silentTicks = 0;
    node.isReporting = true;
    if (mayBeCountedOn) node.confirmedIds = new Set();
    return {
      sessionId: node.sessionId,
      namespaceId: namespace.id,
      epoch: namespace.stamps.epoch,
      heartbeatIntervalMs: settings.heartbeatIntervalMs,
      // Leaves time to register again before the node is given up on.
      callTimeoutMs: settings.heartbeatIntervalMs + settings.deadNodeMs / 2,
    };
  }

  report(report: ReplicaReport): void {
    const { membership, replicas, repairs } = this.#core;
    const { held, absentIds, copies, more } = report;
    const node = membership.inSession(report);
    node.silentTicks = 0;
    for (let at = 0; at < held.length; at += 3)
      replicas.reportHeld(node, held[at]!, held[at + 1]!, held[at + 2]!);
    for (const blockId of absentIds) replicas.reportAbsent(node, blockId);
    for (const result of copies) repairs.endCopy(result);
    if (node.isReporting && !more) this.#welcome(node);
  }

  /** Returns whether orders are waiting. */
  heartbeat(request: HeartbeatRequest): boolean {
    const node = this.#core.membership.inSession(request);
    node.silentTicks = 0;
    node.space = request.space!;
    return node.hasOrders;
  }

  takeOrders(request: HeartbeatRequest): Orders {
    return this.#core.membership.inSession(request).takeOrders();
  }

  expireSilentNodes(): void {
    const { namespace, membership, replicas, repairs, safeMode, settings } = this.#core;
    for (const node of membership.tick()) {
      settings.log.warn({ node: node.name }, "A DataNode has gone silent, and now counts as dead.");
      node.endSession();
      membership.setState(node, "DEAD");
      repairs.reviewAll();
      repairs.endCopiesFrom(node);
      replicas.forgetAllOn(node);
      if (namespace.liveNodes.has(node.name)) this.#core.record({ $case: "nodeLost", value: node.name });
      safeMode.reconsider();
    }
  }

  #admit(node: DataNodeRecord, { namespaceId, highestStamp, runId, hasJoinedBefore }: Registration): void {
    const { namespace, safeMode, settings } = this.#core;
    const refuse = (reason: string): never => {
      if (node.refusal !== reason) settings.log.error({ node: node.name }, reason);
      node.refusal = reason;
      throw new RpcError(NAMESPACE_MISMATCH, reason);
    };
    if (namespaceId !== "" && namespaceId !== namespace.id) {
      refuse(
        `DataNode ${node.name} belongs to namespace ${namespaceId}, but the NameNode has ${namespace.id}: ` +
          "the NameNode's folder was emptied, or one of the two is from another cluster. No block has been deleted. " +
          "Put the NameNode's folder back or, to give up these blocks, empty the DataNode's folder.",
      );
    }
    if (highestStamp > 0 && !namespace.stamps.wasIssued(highestStamp) && !settings.discardUnknownBlocks) {
      const reason =
        `DataNode ${node.name} holds blocks that the NameNode has no record of: the NameNode's folder is an ` +
        "older copy. No block has been deleted, and nothing can be changed. Put the newest folder back or, " +
        "to give up what was written since this copy, start the NameNode once with discardUnknownBlocks.";
      safeMode.objections.set(node.name, reason);
      refuse(reason);
    }
    // The later run wins, as it must after a restart. Without this the two would displace each other for ever.
    if (hasJoinedBefore && node.sessionId && node.runId !== runId) {
      throw new RpcError(
        DUPLICATE_NODE,
        `Another DataNode is running as ${node.name}. Give each its own name.`,
      );
    }
    node.refusal = "";
    safeMode.objections.delete(node.name);
  }

  #welcome(node: DataNodeRecord): void {
    const { namespace, membership, replicas, repairs, safeMode, settings } = this.#core;
    repairs.reviewAll();
    if (node.confirmedIds) replicas.forgetAllOn(node, node.confirmedIds);
    node.confirmedIds = undefined;
    node.isReporting = false;
    membership.setState(node, "LIVE");
    if (!namespace.liveNodes.has(node.name)) this.#core.record({ $case: "nodeJoined", value: node.name });
    settings.log.info({ node: node.name, rack: node.rack }, "A DataNode has joined.");
    safeMode.reconsider();
  }
}

// Taking a DataNode out of service. Only the wish is journalled: repairs do the copying, and how far they
// have got is worked out whenever someone asks, so it cannot be out of date.
import { RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT } from "../errors.js";
import type { Decommissioning } from "../generated/name_node.js";
import type { Core } from "./core.js";
import type { Block } from "./namespace/block.js";
import type { DataNodeRecord } from "./replication/data-node-record.js";
import { isOnOneRack } from "./replication/placement.js";

const PATH_CHARS_MAX = 500;

export function setDecommissioning(core: Core, name: string, isWanted: boolean): void {
  const { membership, repairs, safeMode, settings } = core;
  safeMode.check();
  const node = membership.find(name);
  if (!node)
    throw new RpcError(INVALID_ARGUMENT, `The NameNode knows no DataNode named ${name.slice(0, 255)}.`);
  if (node.isDecommissioning === isWanted) return;
  core.change({ $case: isWanted ? "decommission" : "recommission", value: name });
  membership.setDecommissioning(node, isWanted);
  repairs.reviewAll();
  settings.log.info(
    { node: name },
    `A DataNode is ${isWanted ? "being decommissioned" : "back in service"}.`,
  );
}

/** For each node that is being decommissioned. It takes one pass over all blocks, if there is such a node. */
export function decommissionProgress(core: Core): Map<DataNodeRecord, Decommissioning> {
  const { namespace, membership, replicas, safeMode } = core;
  const leaving = membership.all().filter((node) => node.isDecommissioning);
  const progress = new Map(leaving.map((node) => [node, { safeToStop: false, blocksLeft: 0, obstacle: "" }]));
  if (leaving.length === 0) return progress;
  const dead = leaving.filter(({ state }) => state === "DEAD");
  const isKnown = !safeMode.isOn && !membership.isAwaitingNodes;

  function neededFor(block: Block): readonly DataNodeRecord[] {
    const { holders } = block;
    // A pipeline is not journalled, so after a restart any node may be in it.
    if (block.isInProgress)
      return holders.length > 0 ? holders : leaving.filter((node) => !dead.includes(node));
    if (holders.length === 0) return [...replicas.damagedOn(block), ...dead];
    return holders.some((node) => node.isDecommissioning) && !isSafeElsewhere(core, block) ? holders : [];
  }
  for (const block of namespace.blocks.values()) {
    for (const node of neededFor(block)) {
      const entry = progress.get(node);
      if (!entry) continue;
      entry.blocksLeft++;
      if (isKnown) entry.obstacle ||= obstacleFor(core, block);
    }
  }
  for (const entry of progress.values()) entry.safeToStop = isKnown && entry.blocksLeft === 0;
  return progress;
}

function isSafeElsewhere({ membership }: Core, block: Block): boolean {
  const { replication } = block.file.traits;
  const staying = block.holdersInService.filter(({ isStale }) => !isStale);
  return staying.length >= replication && !(replication > 1 && membership.racks > 1 && isOnOneRack(staying));
}

/** Empty if it is only a matter of time. */
function obstacleFor({ membership: { inService, racks } }: Core, block: Block): string {
  if (block.isInProgress) return "";
  const { replication } = block.file.traits;
  const path = (): string => block.file.path.slice(0, PATH_CHARS_MAX);
  if (block.holders.length === 0) {
    return `${path()} has a block with no good replica, which this node may hold. Start the DataNodes that are down, or delete the file.`;
  }
  if (inService.length < replication) {
    return `${path()} has a replication of ${replication}, but the live DataNodes in service number ${inService.length}. Add nodes, or lower the replication.`;
  }
  const able = inService.filter((node) => block.isOn(node) || node.freeBytes >= block.length);
  if (able.length >= replication && !(replication > 1 && racks > 1 && isOnOneRack(able))) return "";
  return `Too few DataNodes have room for ${path()}. Add nodes, or delete files.`;
}

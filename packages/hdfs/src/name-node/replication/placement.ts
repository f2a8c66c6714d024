// Hadoop's default placement policy, as functions of their arguments alone.
import type { Random } from "../../random.js";

export interface Placeable {
  readonly rack: string;
}

export interface PlacementRequest<Node extends Placeable> {
  /** The nodes that can take a replica. */
  readonly candidates: readonly Node[];
  /** How many racks the cluster has. */
  readonly racks: number;
  /** How many replicas the block should have in all. */
  readonly replication: number;
  /** Where it already has them. */
  readonly holders?: readonly Node[];
  /** The writer's node, if it is one of the candidates. */
  readonly writer?: Node | undefined;
  readonly random: Random;
}

/**
 * The nodes for the missing replicas, in pipeline order; fewer if there are too few. The first replica goes
 * to the writer's node, the second to another rack, the third to the second's rack and the rest anywhere.
 * So a write crosses between racks once, and the block survives the loss of any one rack.
 */
export function chooseTargets<Node extends Placeable>(request: PlacementRequest<Node>): Node[] {
  const { candidates, racks, replication, holders = [], writer, random } = request;
  const perRackMax = Math.floor((replication - 1) / racks) + 2;
  const chosen = holders.length === 0 && writer ? [writer] : [...holders];
  const isFree = (node: Node): boolean => !chosen.includes(node);
  const rackHasRoom = (node: Node): boolean => countOnRack(chosen, node.rack) < perRackMax;
  const isIdeal = ({ rack }: Node): boolean => {
    if (isOnOneRack(chosen) && racks > 1) return rack !== chosen[0]!.rack;
    return chosen.length !== 2 || rack === chosen[1]!.rack;
  };
  while (chosen.length < replication) {
    const next =
      pick(candidates, (node) => isIdeal(node) && isFree(node) && rackHasRoom(node), random) ??
      pick(candidates, (node) => isFree(node) && rackHasRoom(node), random) ??
      // A crowded rack is better than a missing replica.
      pick(candidates, isFree, random);
    if (!next) break;
    chosen.push(next);
  }
  return chosen.slice(holders.length);
}

/** The replica to give up: from a rack that has another, and of those, on the fullest node. */
export function chooseSurplus<Node extends Placeable & { readonly freeBytes: number }>(
  holders: readonly Node[],
): Node {
  const crowded = holders.filter(({ rack }) => countOnRack(holders, rack) > 1);
  return (crowded.length > 0 ? crowded : holders).reduce((a, b) => (b.freeBytes < a.freeBytes ? b : a));
}

export function isOnOneRack(nodes: readonly Placeable[]): boolean {
  return nodes.length > 0 && nodes.every(({ rack }) => rack === nodes[0]!.rack);
}

export function countRacks(nodes: readonly Placeable[]): number {
  return new Set(nodes.map(({ rack }) => rack)).size;
}

function countOnRack(nodes: readonly Placeable[], rack: string): number {
  return nodes.reduce((count, node) => count + Number(node.rack === rack), 0);
}

/** Any node that `fits`, each as likely as another. In a large cluster a few draws find one. */
function pick<Node>(nodes: readonly Node[], fits: (node: Node) => boolean, random: Random): Node | undefined {
  const draw = (from: readonly Node[]): Node | undefined => from[Math.floor(random() * from.length)];
  for (let draws = 0; draws < nodes.length; draws++) {
    const node = draw(nodes)!;
    if (fits(node)) return node;
  }
  return draw(nodes.filter(fits));
}

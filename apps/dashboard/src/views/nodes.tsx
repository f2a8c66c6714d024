import type { VNode } from "preact";
import type { Node, Racks } from "#api";
import { counted } from "../format.js";
import { useApi } from "../live.js";
import { Badge, SlotMeter, SpaceMeter } from "../parts/figures.js";
import { Card, Empty, Heading, Loaded, Notice } from "../parts/layout.js";
import { type Column, PagedTable } from "../parts/table.js";

const COLUMNS: readonly Column<Node>[] = [
  ["Node", ({ node }) => <b>{node}</b>],
  ["TaskTracker", ({ taskTracker }) => stateOf(taskTracker)],
  ["Map slots", ({ taskTracker }) => taskTracker && <SlotMeter {...taskTracker.slots.map} />],
  ["Reduce slots", ({ taskTracker }) => taskTracker && <SlotMeter {...taskTracker.slots.reduce} />],
  ["DataNode", ({ dataNode }) => stateOf(dataNode)],
  ["Disk", ({ dataNode }) => dataNode && <SpaceMeter {...dataNode.space} />],
];

export function NodesView(): VNode {
  return (
    <>
      <Heading title="Nodes" />
      <Loaded live={useApi<Racks>("nodes")}>
        {({ racks, unanswered }) => (
          <>
            {unanswered.map((role) => (
              <Notice key={role} tone="bad">
                The {role} does not answer, so its workers show as absent.
              </Notice>
            ))}
            {racks.length === 0 && <Empty>No node has joined.</Empty>}
            {racks.map(({ rack, nodes }) => (
              <Card key={rack} title={rack} aside={counted(nodes.length, "node")}>
                <PagedTable rows={nodes} columns={COLUMNS} keyOf={({ node }) => node} />
              </Card>
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}

function stateOf(daemon: { readonly state: string; readonly reason: string } | null): VNode {
  return (
    <>
      <Badge state={daemon?.state ?? "absent"} />
      {daemon?.reason && <small>{daemon.reason}</small>}
    </>
  );
}

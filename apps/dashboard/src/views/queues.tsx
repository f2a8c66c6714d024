import type { VNode } from "preact";
import type { Queue, Queues, TaskKind } from "#api";
import { number } from "../format.js";
import { useApi } from "../live.js";
import { Meter, SlotMeter } from "../parts/figures.js";
import { Card, Heading, Loaded } from "../parts/layout.js";
import { type Column, Table } from "../parts/table.js";

const TITLES = new Map<TaskKind, string>([
  ["map", "Map slots"],
  ["reduce", "Reduce slots"],
]);

export function QueuesView(): VNode {
  return (
    <>
      <Heading title="Queues" />
      <Loaded live={useApi<Queues>("queues")}>
        {({ slots, queues }) =>
          Array.from(TITLES, ([kind, title]) => (
            <Card key={kind} title={title} aside={<SlotMeter {...slots[kind]} />}>
              <Table
                rows={queues.filter((queue) => queue.kind === kind)}
                columns={columnsFor(slots[kind].total)}
                keyOf={({ name }) => name}
                empty="No queue has a job."
              />
            </Card>
          ))
        }
      </Loaded>
      <p class="hint">
        A queue's share, marked on its bar, is what it would hold if every slot were dealt out afresh. The
        FIFO scheduler has no shares.
      </p>
    </>
  );
}

function columnsFor(total: number): Column<Queue>[] {
  const figure = (value: number | null): string => (value === null ? "–" : number(value));
  return [
    ["Queue", ({ name, parent }) => <span class={parent ? "nested" : undefined}>{name}</span>],
    ["Holds", (queue) => holding(queue, total), "wide"],
    ["Share", ({ share }) => figure(share), "figure"],
    ["Could use", ({ demand }) => figure(demand), "figure"],
    ["Guarantee", ({ guarantee }) => figure(guarantee), "figure"],
    ["Maximum", ({ ceiling }) => figure(ceiling), "figure"],
  ];
}

function holding({ running, share }: Queue, total: number): VNode {
  const excess = running - (share ?? running);
  const standing = excess === 0 ? "" : `, ${number(Math.abs(excess))} ${excess > 0 ? "over" : "under"}`;
  return (
    <Meter
      fraction={running / total}
      mark={share === null ? undefined : share / total}
      tone={excess > 0 ? "warn" : "info"}
    >
      {`${number(running)}${standing}`}
    </Meter>
  );
}

import type { VNode } from "preact";
import type { BlockCheck, HdfsHealth } from "#api";
import { bytes, moment, number } from "../format.js";
import { link } from "../links.js";
import { useApi } from "../live.js";
import { Badge, Meter, Tile } from "../parts/figures.js";
import { Card, Heading, Loaded, Notice } from "../parts/layout.js";
import { type Column, PagedTable } from "../parts/table.js";

const COLUMNS: readonly Column<BlockCheck["unhealthyFiles"][number]>[] = [
  ["File", ({ path }) => <a href={link("files", { path })}>{path}</a>, "wide"],
  ["Blocks", ({ blocks }) => number(blocks), "figure"],
  ["Missing", ({ missingBlocks }) => number(missingBlocks), "figure"],
  ["Under-replicated", ({ underReplicatedBlocks }) => number(underReplicatedBlocks), "figure"],
];

export function HdfsView(): VNode {
  const live = useApi<HdfsHealth>("hdfs");
  const check = live.data?.check;
  return (
    <>
      <Heading title="HDFS">
        {check && <Badge state={check.unhealthyFiles.length > 0 ? "unhealthy" : "healthy"} />}
      </Heading>
      <Loaded live={live}>
        {({ safeMode, liveNodes, blocks, space: { usedBytes, freeBytes } }) => (
          <>
            {safeMode && <Notice tone="warn">{safeMode}</Notice>}
            <div class="tiles">
              <Tile label="Used by replicas" value={bytes(usedBytes)}>
                <Meter fraction={usedBytes / (usedBytes + freeBytes)}>{`${bytes(freeBytes)} free`}</Meter>
              </Tile>
              <Tile label="Live DataNodes" value={number(liveNodes)}>
                <a href={link("nodes")}>See them by rack</a>
              </Tile>
              <Tile label="Blocks" value={number(blocks)}>
                {check && `${bytes(check.size)} in ${number(check.files)} files`}
              </Tile>
            </div>
            {check && <Check {...check} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Check({
  missingBlocks,
  underReplicatedBlocks,
  corruptReplicas,
  unhealthyFiles,
  checkedMs,
}: BlockCheck): VNode {
  return (
    <>
      <div class="tiles">
        <Tile label="Missing blocks" value={number(missingBlocks)} tone={missingBlocks > 0 && "bad"} />
        <Tile
          label="Under-replicated blocks"
          value={number(underReplicatedBlocks)}
          tone={underReplicatedBlocks > 0 && "warn"}
        />
        <Tile label="Corrupt replicas" value={number(corruptReplicas)} tone={corruptReplicas > 0 && "warn"} />
      </div>
      <Card title="Files that lack replicas" aside={`Checked ${moment(checkedMs)}`}>
        <PagedTable
          rows={unhealthyFiles}
          columns={COLUMNS}
          keyOf={({ path }) => path}
          empty="Every block is fully replicated."
        />
      </Card>
    </>
  );
}

import type { VNode } from "preact";
import type { Block, BlockPage, Entry, Preview } from "#api";
import { withQuery } from "../api.js";
import { bytes, moment, number, permissions } from "../format.js";
import { link } from "../links.js";
import { useApi } from "../live.js";
import { Badge } from "../parts/figures.js";
import { Card, Empty, Facts, Loaded, Text } from "../parts/layout.js";
import { type Column, PageLinks, Table } from "../parts/table.js";

const BLOCKS_PER_PAGE = "50";

const COLUMNS: readonly Column<Block>[] = [
  ["Offset", ({ offset }) => number(offset), "figure"],
  ["Length", ({ length }) => bytes(length), "figure"],
  ["Replicas", replicasOf, "wide"],
];

export function FileView({
  file,
  after,
}: {
  readonly file: Entry;
  readonly after: string | undefined;
}): VNode {
  const { path, size } = file;
  const preview = useApi<Preview>(withQuery("files/preview", { path }), false);
  const blocks = useApi<BlockPage>(withQuery("files/blocks", { path, after, limit: BLOCKS_PER_PAGE }));
  const shownBytes = preview.data?.length ?? size;
  return (
    <>
      <Facts
        of={{
          Size: bytes(size),
          Replication: number(file.replication),
          "Block size": bytes(file.blockSize),
          Owner: `${file.owner}:${file.group}`,
          Mode: permissions(file.mode),
          Modified: moment(file.modifiedMs),
        }}
      />
      <Card title="Contents" aside={shownBytes < size && `The first ${bytes(shownBytes)}`}>
        <Loaded live={preview}>
          {({ encoding, content }) =>
            content ? (
              <Text label="Preview">{encoding === "hex" ? hexDump(content) : content}</Text>
            ) : (
              <Empty>This file is empty.</Empty>
            )
          }
        </Loaded>
      </Card>
      <Card title="Blocks">
        <Loaded live={blocks}>
          {({ blocks, next }) => (
            <>
              <Table rows={blocks} columns={COLUMNS} keyOf={({ offset }) => offset} empty="It has none." />
              <PageLinks after={after} next={next} to={(after) => link("files", { path, after })} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}

function replicasOf({ replicas }: Block): VNode | VNode[] {
  if (replicas.length === 0) return <Badge state="missing" />;
  return replicas.map(({ node, rack }) => (
    <span key={node} class="chip">
      {node} <small>{rack}</small>
    </span>
  ));
}

function hexDump(hex: string): string {
  const lines = hex.match(/.{1,32}/g)!.map((line, at) => {
    const pairs = line.match(/../g)!;
    const letters = String.fromCharCode(...pairs.map((pair) => Number.parseInt(pair, 16))).replace(
      /[^ -~]/g,
      ".",
    );
    return `${(16 * at).toString(16).padStart(8, "0")}  ${pairs.join(" ").padEnd(47)}  ${letters}`;
  });
  return lines.join("\n");
}

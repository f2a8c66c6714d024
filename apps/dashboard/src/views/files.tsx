import type { VNode } from "preact";
import type { Entry, Listing } from "#api";
import { withQuery } from "../api.js";
import { bytes, moment, permissions } from "../format.js";
import { link } from "../links.js";
import { useApi } from "../live.js";
import { Heading, Loaded } from "../parts/layout.js";
import { type Column, PageLinks, Table } from "../parts/table.js";
import { FileView } from "./file.js";

const ENTRIES_PER_PAGE = "200";

const COLUMNS: readonly Column<Entry>[] = [
  [
    "Name",
    ({ path, isDirectory }) => (
      <a href={link("files", { path })}>{`${path.split("/").at(-1)}${isDirectory ? "/" : ""}`}</a>
    ),
    "wide",
  ],
  ["Size", ({ size, isDirectory }) => !isDirectory && bytes(size), "figure"],
  ["Replicas", ({ replication }) => replication || "", "figure"],
  ["Owner", ({ owner }) => owner],
  ["Mode", ({ mode }) => <code>{permissions(mode)}</code>],
  ["Modified", ({ modifiedMs }) => moment(modifiedMs)],
];

export function FilesView({
  path,
  after,
}: {
  readonly path: string;
  readonly after: string | undefined;
}): VNode {
  const live = useApi<Listing>(withQuery("files", { path, after, limit: ENTRIES_PER_PAGE }));
  const names = path.split("/").filter(Boolean);
  return (
    <>
      {names.length > 0 && (
        <nav class="trail" aria-label="Folders above">
          {["Files", ...names.slice(0, -1)].map((name, depth) => (
            <a key={depth} href={link("files", { path: `/${names.slice(0, depth).join("/")}` })}>
              {name}
            </a>
          ))}
        </nav>
      )}
      <Heading title={names.at(-1) ?? "Files"} />
      <Loaded live={live}>
        {({ entry, children, next }) =>
          entry.isDirectory ? (
            <div class="card">
              <Table
                rows={children}
                columns={COLUMNS}
                keyOf={(child) => child.path}
                empty="This folder is empty."
              />
              <PageLinks after={after} next={next} to={(after) => link("files", { path, after })} />
            </div>
          ) : (
            <FileView key={`${entry.modifiedMs} ${entry.size}`} file={entry} after={after} />
          )
        }
      </Loaded>
    </>
  );
}

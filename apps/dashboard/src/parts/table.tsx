import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { number } from "../format.js";
import { Empty } from "./layout.js";

const ROWS_PER_PAGE = 15;

export type Column<Row> = readonly [
  heading: string,
  cell: (row: Row) => ComponentChildren,
  style?: "figure" | "wide",
];

interface Props<Row> {
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** Keeps the focus on its row while others come and go. */
  readonly keyOf: (row: Row) => string | number;
  readonly empty?: ComponentChildren;
}

export function Table<Row>({ rows, columns, keyOf, empty }: Props<Row>): VNode {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , style]) => (
              <th key={heading} scope="col" class={style}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(([heading, cell, style]) => (
                <td key={heading} class={style}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** For rows that are all loaded, but too many to show. */
export function PagedTable<Row>({ rows, ...table }: Props<Row>): VNode {
  const [wanted, setPage] = useState(0);
  const last = Math.max(0, Math.ceil(rows.length / ROWS_PER_PAGE) - 1);
  const page = Math.min(wanted, last);
  const from = page * ROWS_PER_PAGE;
  const shown = rows.slice(from, from + ROWS_PER_PAGE);
  return (
    <>
      <Table rows={shown} {...table} />
      {last > 0 && (
        <footer>
          <span>{`${number(from + 1)}–${number(from + shown.length)} of ${number(rows.length)}`}</span>
          <button type="button" aria-disabled={page === 0} onClick={() => setPage(Math.max(0, page - 1))}>
            Previous
          </button>
          <button type="button" aria-disabled={page === last} onClick={() => setPage(page + 1)}>
            Next
          </button>
        </footer>
      )}
    </>
  );
}

interface PageLinksProps {
  readonly after: string | undefined;
  readonly next: string | null;
  readonly to: (after?: string) => string;
}

/** For pages that the API serves one after another. */
export function PageLinks({ after, next, to }: PageLinksProps): VNode | null {
  if (!after && !next) return null;
  return (
    <footer>
      {after && <a href={to()}>First page</a>}
      {next && <a href={to(next)}>Next page</a>}
    </footer>
  );
}

import { csvFormat } from "d3-dsv";
import { markdownTable } from "markdown-table";
import type { Row } from "../runs.js";

const NO_FIGURE = "–";

function percent(fraction: number | null): string {
  return fraction === null || Number.isNaN(fraction) ? NO_FIGURE : `${(100 * fraction).toFixed(2)}%`;
}

function seconds(value: number | null): string {
  return value === null ? NO_FIGURE : `${value.toFixed(2)} s`;
}

const COLUMNS: Readonly<Record<string, (row: Row) => string>> = {
  Scheduler: (row) => row.scheduler,
  Placement: (row) => row.placement,
  "Node-local": (row) => percent(row.nodeLocal / row.maps),
  "Rack-local": (row) => percent(row.rackLocal / row.maps),
  "Off-rack": (row) => percent(row.offRack / row.maps),
  "Small local": (row) => percent(row.smallJobLocal),
  "Small wait": (row) => seconds(row.smallJobWaitS),
  "Mean response": (row) => seconds(row.meanResponseS),
  "95th": (row) => seconds(row.p95ResponseS),
  Preempted: (row) => String(row.preempted),
};

/** The main figures as text, headings first. */
export function tableCells(rows: readonly Row[]): string[][] {
  return [Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row)))];
}

/** Aligned for a terminal, and valid Markdown. */
export function formatTable(rows: readonly Row[]): string {
  const align = Object.keys(COLUMNS).map((_, column) => (column < 2 ? "l" : "r"));
  return `${markdownTable(tableCells(rows), { align })}\n`;
}

/** Every figure. */
export function formatCsv(rows: readonly Row[]): string {
  // A spreadsheet would take a name such as @scope/policy for a formula.
  const asText = (name: string): string => name.replace(/^[=+\-@\t\r]/, "'$&");
  const safe = rows.map((row) => ({
    ...row,
    scheduler: asText(row.scheduler),
    placement: asText(row.placement),
  }));
  return `${csvFormat(safe)}\n`;
}

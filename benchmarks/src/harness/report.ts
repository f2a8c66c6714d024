import { availableParallelism, cpus, totalmem } from "node:os";
import { markdownTable } from "markdown-table";

/** Progress goes to stderr, which leaves stdout ready to paste into the docs. */
export function note(text: string): void {
  console.error(text);
}

/** Reports a wrong answer or a broken limit. The suite goes on, and the command exits with 1. */
export function fail(text: string): void {
  console.error(`FAILED: ${text}`);
  process.exitCode = 1;
}

/** Prints a Markdown table whose first `labelColumns` are aligned left, and the rest right. */
export function printTable(header: string[], rows: string[][], labelColumns = 1): void {
  const align = header.map((_, column) => (column < labelColumns ? "l" : "r"));
  console.log(`${markdownTable([header, ...rows], { align })}\n`);
}

export function ratio(value: number): string {
  return `${value.toFixed(2)}x`;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.versions.node}`;
}

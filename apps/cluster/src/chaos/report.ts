import type { Fault } from "./faults.js";

export interface RunReport {
  readonly run: number;
  readonly fault: Fault["kind"];
  readonly role: Fault["role"];
  readonly victim: string;
  /** False if the sort had ended when the fault struck. */
  readonly duringSort: boolean;
  /** Null if it failed. */
  readonly sortS: number | null;
  /** Null unless the victim was a master. */
  readonly failOverS: number | null;
  /** How many were acknowledged. */
  readonly files: number;
  /** The reason for each. A write that fails has promised nothing, so these are no violations. */
  readonly failedWrites: readonly string[];
  readonly slowestWriteS: number | null;
  readonly violations: readonly string[];
}

export function toSeconds(ms: number | undefined): number | null {
  return ms === undefined ? null : Math.round(ms / 10) / 100;
}

export function describeRun(report: RunReport): string {
  const { run, fault, victim, duringSort, sortS, failOverS, files, failedWrites, slowestWriteS, violations } =
    report;
  const facts = [
    `sort ${sortS === null ? "failed" : `${sortS} s`}${duringSort ? "" : " (before the fault)"}`,
    ...(failOverS === null ? [] : [`fail-over ${failOverS} s`]),
    `${files} files, the slowest in ${slowestWriteS} s`,
  ];
  return [
    `${run}. ${fault} ${victim}: ${violations.length === 0 ? "ok" : "FAILED"}; ${facts.join("; ")}`,
    ...violations,
    ...failedWrites.map((reason) => `A write failed: ${reason}`),
  ].join("\n   ");
}

export function summarize(reports: readonly RunReport[]): {
  failedRuns: number;
  slowestFailOverS: number | null;
} {
  const failOvers = reports.flatMap(({ failOverS }) => failOverS ?? []);
  return {
    failedRuns: reports.filter(({ violations }) => violations.length > 0).length,
    slowestFailOverS: failOvers.length > 0 ? Math.max(...failOvers) : null,
  };
}

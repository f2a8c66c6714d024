import { tsvParseRows } from "d3-dsv";
import type { Trace, TraceJob } from "./trace.js";

const COLUMNS = ["job", "submit time", "gap", "input bytes", "shuffle bytes", "output bytes"];
const NUMBER = /^\d+(\.\d+)?(e[+-]?\d+)?$/i;
/** Three years, and a petabyte. */
const SECONDS_MAX = 1e8;
const BYTES_MAX = 1e15;

/** Reads the first six tab-separated columns of a SWIM trace. `source` names it in errors. */
export function parseSwim(text: string, source: string): Trace {
  const jobs = tsvParseRows(text, (row, at) => {
    const fields = row.map((field) => field.trim());
    return fields.some(Boolean) ? parseLine(fields, `${source}, line ${at + 1}`) : undefined;
  });
  if (jobs.length === 0) throw new Error(`${source} holds no jobs.`);
  return jobs;
}

function parseLine(fields: readonly string[], where: string): TraceJob {
  const problem = (what: string): Error =>
    new Error(
      `${where}: ${what}. A SWIM trace has no header, and these columns between tabs: ${COLUMNS.join(", ")}.`,
    );
  if (fields.length < COLUMNS.length) throw problem(`it has ${fields.length} of ${COLUMNS.length} columns`);
  if (/^totals?$/i.test(fields[0]!)) throw problem("it is a row of totals, not a job");

  const numberAt = (column: number, max: number): number => {
    const field = fields[column]!;
    if (NUMBER.test(field) && Number(field) <= max) return Number(field);
    throw problem(
      `the ${COLUMNS[column]} must be a number from 0 to ${max}, not ${JSON.stringify(field.slice(0, 40))}`,
    );
  };
  return {
    name: fields[0]!,
    submitMs: Math.round(1000 * numberAt(1, SECONDS_MAX)),
    work: {
      inputBytes: numberAt(3, BYTES_MAX),
      shuffleBytes: numberAt(4, BYTES_MAX),
      outputBytes: numberAt(5, BYTES_MAX),
    },
  };
}

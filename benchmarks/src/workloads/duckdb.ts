import { join } from "node:path";
import { type CommandLine, checkoutPath, run } from "../harness/index.js";
import type { Workload } from "./inputs.js";

/** Outside the workspace, so that only those who run this comparison download DuckDB. */
const home = checkoutPath("benchmarks/duckdb");

export async function installDuckDb(): Promise<void> {
  await run(["npm", "install", "--prefix", home, "--prefer-offline", "--no-audit", "--no-package-lock"]);
}

export function duckDbJob(workload: Workload, input: string, outputFile: string): CommandLine {
  const sql = `COPY (${queries[workload](input)}) TO ${literal(outputFile)} (FORMAT csv, ${plainTsv})`;
  return [process.execPath, join(home, "run-sql.mjs"), sql];
}

const plainTsv = "header false, delim '\t', quote '', escape ''";

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function tsv(folder: string, columns: string): string {
  const options = "auto_detect = false, header = false, delim = '\t', quote = '', escape = ''";
  return `read_csv(${literal(join(folder, "*"))}, ${options}, columns = {${columns}})`;
}

const queries: Record<Workload, (folder: string) => string> = {
  wordcount: (folder) => `
    SELECT word, count(*)
    FROM (SELECT unnest(string_split(line, ' ')) AS word FROM ${tsv(folder, "line: 'text'")})
    GROUP BY word ORDER BY word`,
  index: (folder) => `
    SELECT word, array_to_string(list_sort(list(id)), ',')
    FROM (
      SELECT id, unnest(list_distinct(string_split(body, ' '))) AS word
      FROM ${tsv(folder, "id: 'integer', body: 'text'")})
    GROUP BY word ORDER BY word`,
  logs: (folder) => `
    SELECT hit.path, sum(hit.bytes::bigint)
    FROM (
      SELECT regexp_extract(line, '"\\S+ (\\S+) [^"]*" (\\d{3}) (\\d+)', ['path', 'status', 'bytes']) AS hit
      FROM ${tsv(folder, "line: 'text'")})
    WHERE hit.status = '200' GROUP BY 1 ORDER BY 1`,
  join: (folder) => `
    SELECT "user", city, count(*), sum(cents)
    FROM read_ndjson(${literal(join(folder, "users.jsonl"))}) AS users
    JOIN read_ndjson(${literal(join(folder, "orders.jsonl"))}) AS orders USING ("user")
    GROUP BY 1, 2 ORDER BY 1`,
  sort: (folder) => `SELECT * FROM ${tsv(folder, "key: 'text', value: 'text'")} ORDER BY key`,
};

/** pino's numbers. */
const LEVELS: Readonly<Record<string, number>> = {
  DBG: 20,
  debug: 20,
  WRN: 40,
  warn: 40,
  ERR: 50,
  error: 50,
  FTL: 60,
  fatal: 60,
  panic: 60,
};
const INFO = 30;
const NATS_LINE = /^\[\d+\] [\d/]+ [\d:.]+ \[(?<level>\w+)\] (?<msg>.*)$/;

/** A line of NATS's or etcd's, with the fields of every other daemon's. */
export function serverRecord(name: string, line: string, now: Date): string {
  const { level = "", ts: _, ...fields } = fieldsOf(line);
  return JSON.stringify({ level: LEVELS[level] ?? INFO, time: now, ...fields, name });
}

function fieldsOf(line: string): Readonly<Record<string, string>> {
  try {
    if (line.startsWith("{")) return JSON.parse(line);
  } catch {
    // It is kept as text.
  }
  return NATS_LINE.exec(line)?.groups ?? { msg: line };
}

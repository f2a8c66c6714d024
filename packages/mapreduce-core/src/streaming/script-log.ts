import type { Context } from "../job/context.js";

const LINES_KEPT = 10;
const COUNTER = /^counter:\s*([^,]+),([^,]+),([-+]?\d{1,19})\s*$/;
const STATUS = /^status:(.*)/s;

type Reports = Pick<Context, "count" | "status">;

/** A script's stderr: `reporter:` lines are obeyed, and the others are for people. */
export class ScriptLog {
  /** The last few lines that were for people. */
  readonly tail: string[] = [];
  readonly #prefix: string;
  readonly #reports: Reports;

  constructor(prefix: string, reports: Reports) {
    this.#prefix = prefix;
    this.#reports = reports;
  }

  /** Returns whether the line belongs in the task's log, as does a report that cannot be understood. */
  take(line: string): boolean {
    if (line.startsWith(this.#prefix) && this.#obey(line.slice(this.#prefix.length))) return false;
    if (this.tail.push(line) > LINES_KEPT) this.tail.shift();
    return true;
  }

  #obey(report: string): boolean {
    const counter = COUNTER.exec(report);
    if (counter) this.#reports.count(counter[1]!, counter[2]!, Number(counter[3]));
    const status = STATUS.exec(report);
    if (status) this.#reports.status(status[1]!.trim());
    return Boolean(counter ?? status);
  }
}

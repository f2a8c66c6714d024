import type { HotKey } from "../../generated/job.js";
import { hottest, isCostly } from "../../hot-keys.js";
import type { Groups } from "../../records/groups.js";
import { showKey } from "../../records/show-key.js";

/** The clock is read once in this many values, so a key's time may include that of a few before it. */
const VALUES_PER_CLOCK_READING = 64;

/** Notes which of a reducer's keys took much of its work. */
export class HotKeyWatch {
  private readonly groups: Groups;
  private keys: Omit<HotKey, "reducer" | "reducerValues" | "reducerBytes">[] = [];
  private valuesBefore = 0;
  private bytesBefore = 0;
  private clockedValues = 0;
  private clockedMs = performance.now();

  constructor(groups: Groups) {
    this.groups = groups;
  }

  /** To be called when the cursor's key has been read to its end. */
  endKey(): void {
    const { valuesTaken, valueBytesShown } = this.groups;
    const values = valuesTaken - this.valuesBefore;
    const bytes = valueBytesShown - this.bytesBefore;
    this.valuesBefore = valuesTaken;
    this.bytesBefore = valueBytesShown;
    const millis = valuesTaken - this.clockedValues < VALUES_PER_CLOCK_READING ? 0 : this.lap();
    if (isCostly(values, bytes, values < VALUES_PER_CLOCK_READING ? 0 : millis))
      this.note(values, bytes, millis);
  }

  list(reducer: number): HotKey[] {
    const { valuesTaken: reducerValues, valueBytesShown: reducerBytes } = this.groups;
    return this.keys.map((key) => ({ ...key, reducer, reducerValues, reducerBytes }));
  }

  private lap(): number {
    const startMs = this.clockedMs;
    this.clockedMs = performance.now();
    this.clockedValues = this.groups.valuesTaken;
    return this.clockedMs - startMs;
  }

  private note(values: number, bytes: number, millis: number): void {
    const key = showKey(this.groups.key());
    this.keys = hottest([...this.keys, { key, values, bytes, millis: Math.round(millis) }]);
  }
}

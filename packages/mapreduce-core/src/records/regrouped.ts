import { ByteWriter } from "./byte-writer.js";
import { Groups } from "./groups.js";
import type { SameGroup } from "./key-order.js";

/** Shows neighbouring keys of one group as the first of them, with the values of them all. */
export class Regrouped extends Groups {
  private readonly source: Groups;
  private readonly sameGroup: SameGroup;
  private readonly firstKey = new ByteWriter();
  /** The source stands on the first key of the next group. */
  private nextGroupWaits = false;
  private groupIsOpen = false;

  constructor(source: Groups, sameGroup: SameGroup) {
    super();
    this.source = source;
    this.sameGroup = sameGroup;
  }

  nextKey(): boolean {
    const { source, firstKey } = this;
    if (!this.nextGroupWaits && !source.nextKey()) return false;
    firstKey.length = 0;
    firstKey.writeRange(source.keys, source.keyStart, source.keyEnd);
    this.keys = firstKey.memory;
    this.keyEnd = firstKey.length;
    this.nextGroupWaits = false;
    this.groupIsOpen = true;
    this.showValues(source.values, source.valuesStart, source.valuesEnd);
    return true;
  }

  nextValues(): boolean {
    if (!this.groupIsOpen) return false;
    const { source } = this;
    if (!source.nextValues()) {
      const hasKey = source.nextKey();
      this.groupIsOpen = hasKey && this.sameGroup(this, source);
      this.nextGroupWaits = hasKey && !this.groupIsOpen;
    }
    if (this.groupIsOpen) this.showValues(source.values, source.valuesStart, source.valuesEnd);
    return this.groupIsOpen;
  }
}

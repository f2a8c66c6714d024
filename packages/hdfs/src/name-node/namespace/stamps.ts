import type { StampRange } from "../../generated/stored.js";

const STAMPS_PER_MS = 1000;

/**
 * The generation stamps issued so far. Each epoch, which is one run of a NameNode, starts them from the time
 * of day. So a NameNode started on an old copy of its folder never issues the stamps that it has forgotten,
 * and a DataNode that holds one of them gives the mistake away.
 */
export class Stamps {
  readonly epochs: StampRange[] = [];

  /** The present epoch's first stamp, which is greater than any earlier epoch's. */
  get epoch(): number {
    return this.epochs.at(-1)!.first;
  }

  nextEpoch(nowMs: number): number {
    return Math.max((this.epochs.at(-1)?.last ?? 0) + 1, Math.floor(nowMs) * STAMPS_PER_MS);
  }

  startEpoch(first: number): void {
    this.epochs.push({ first, last: first });
  }

  issue(): number {
    return ++this.epochs.at(-1)!.last;
  }

  wasIssued(stamp: number): boolean {
    return this.epochs.some(({ first, last }) => first < stamp && stamp <= last);
  }
}

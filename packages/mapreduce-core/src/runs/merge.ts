import { ByteWriter } from "../records/byte-writer.js";
import { Groups } from "../records/groups.js";
import type { Comparer } from "../records/key-order.js";
import { PREFIX_BYTES, prefixHigh, prefixIsWhole, prefixLow } from "../records/key-prefix.js";
import { compareBytes } from "../records/memory.js";
import type { ByteSource } from "./frames.js";
import { RunReader } from "./run-reader.js";

/** Both halves of a finished run's prefix: above any key's, whose low half ends in its length. */
const FINISHED = 0x7fffffff;
/** Both halves of every prefix under a comparer, which has the only word on order. */
const UNDECIDED = PREFIX_BYTES + 1;

/** Merges runs through a tournament tree. Of equal keys, the earlier run's values come first. */
export class Merge extends Groups {
  private readonly sources: readonly ByteSource[];
  private readonly totalBytes: number;
  private readonly readers: readonly RunReader[];
  /** The prefix of each run's current key. */
  private readonly highs: Int32Array;
  private readonly lows: Int32Array;
  /** The loser of each match; run `r` enters the tree at node `(r + runs) >> 1`. */
  private readonly losers: Int32Array;
  private winner = 0;
  /** A copy of the current key, since its run moves on while the key is still in use. */
  private readonly currentKey = new ByteWriter();
  private keyIsOpen = false;
  private readonly comparer: Comparer | undefined;
  /** Each run's current key, if there is a comparer. */
  private readonly decoded: unknown[] = [];

  constructor(sources: readonly ByteSource[], comparer?: Comparer) {
    super();
    this.comparer = comparer;
    this.sources = sources;
    this.totalBytes = this.remainingBytes();
    this.readers = sources.map((source) => new RunReader(source));
    this.highs = new Int32Array(Math.max(1, sources.length)).fill(FINISHED);
    this.lows = this.highs.slice();
    this.losers = new Int32Array(sources.length);
    for (let run = 0; run < sources.length; run++) this.advance(run);
    if (sources.length > 0) this.winner = this.playMatches(1);
  }

  nextKey(): boolean {
    if (this.lows[this.winner] === FINISHED) return false;
    const reader = this.readers[this.winner]!;
    const { currentKey } = this;
    currentKey.length = 0;
    currentKey.writeRange(reader.memory, reader.keyStart, reader.keyEnd);
    this.keys = currentKey.memory;
    this.keyEnd = currentKey.length;
    this.keyIsOpen = true;
    this.showValues(reader.memory, reader.keyEnd, reader.valuesEnd);
    return true;
  }

  nextValues(): boolean {
    if (!this.keyIsOpen) return false;
    const { highs, lows } = this;
    const high = highs[this.winner]!;
    const low = lows[this.winner]!;
    this.advance(this.winner);
    const winner = this.replayMatches();
    const reader = this.readers[winner]!;
    this.keyIsOpen =
      highs[winner] === high &&
      lows[winner] === low &&
      (prefixIsWhole(low) ||
        compareBytes(this.keys, 0, this.keyEnd, reader.memory, reader.keyStart, reader.keyEnd) === 0);
    if (this.keyIsOpen) this.showValues(reader.memory, reader.keyEnd, reader.valuesEnd);
    return this.keyIsOpen;
  }

  fractionRead(): number {
    return 1 - this.remainingBytes() / Math.max(1, this.totalBytes);
  }

  private remainingBytes(): number {
    return this.sources.reduce((sum, source) => sum + source.remaining, 0);
  }

  private advance(run: number): void {
    const reader = this.readers[run]!;
    if (!reader.next()) {
      this.highs[run] = FINISHED;
      this.lows[run] = FINISHED;
      return;
    }
    const { memory, keyStart, keyEnd } = reader;
    if (this.comparer === undefined) {
      this.highs[run] = prefixHigh(memory, keyStart, keyEnd - keyStart);
      this.lows[run] = prefixLow(memory, keyStart, keyEnd - keyStart);
    } else {
      this.highs[run] = UNDECIDED;
      this.lows[run] = UNDECIDED;
      this.decoded[run] = this.comparer.decode(memory, keyStart, keyEnd);
    }
  }

  private playMatches(node: number): number {
    const runs = this.readers.length;
    if (node >= runs) return node - runs;
    const left = this.playMatches(2 * node);
    const right = this.playMatches(2 * node + 1);
    const leftWins = this.beats(left, right);
    this.losers[node] = leftWins ? right : left;
    return leftWins ? left : right;
  }

  private replayMatches(): number {
    const { losers } = this;
    let { winner } = this;
    for (let node = (winner + losers.length) >> 1; node > 0; node >>= 1) {
      const rival = losers[node]!;
      if (this.beats(rival, winner)) {
        losers[node] = winner;
        winner = rival;
      }
    }
    this.winner = winner;
    return winner;
  }

  private beats(a: number, b: number): boolean {
    const { highs, lows } = this;
    if (highs[a] !== highs[b]) return highs[a]! < highs[b]!;
    const low = lows[a]!;
    if (low !== lows[b]) return low < lows[b]!;
    if (prefixIsWhole(low) || low === FINISHED) return a < b;
    const { comparer, decoded } = this;
    let order = this.compareKeysFrom(comparer === undefined ? PREFIX_BYTES : 0, a, b);
    // A key is itself, even to a comparer that never answers 0.
    if (comparer !== undefined && order !== 0) order = comparer.compare(decoded[a], decoded[b]);
    return order === 0 ? a < b : order < 0;
  }

  private compareKeysFrom(depth: number, a: number, b: number): number {
    const x = this.readers[a]!;
    const y = this.readers[b]!;
    return compareBytes(x.memory, x.keyStart + depth, x.keyEnd, y.memory, y.keyStart + depth, y.keyEnd);
  }
}

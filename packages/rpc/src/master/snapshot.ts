import { Backlog } from "./backlog.js";
import { markPages, unmarkPages } from "./checkpoint.js";
import type { Pages } from "./checkpoint-store.js";

/** How a master's durable state is kept as a checkpoint and a journal. No page or entry may be empty. */
export interface StateFormat<State> {
  /** Reads every page. No pages at all give the empty state. */
  restore(pages: AsyncIterable<Uint8Array>): Promise<State>;
  apply(state: State, entry: Uint8Array): void;
  /** Each small enough for one message. The state does not change until the last is taken. */
  pages(state: State): Iterable<Uint8Array>;
}

export type Batches = AsyncIterable<readonly Uint8Array[]>;

/** A master's state as it was before some journal entry. */
export class Snapshot<State> {
  readonly state: State;
  /** The number of the first entry that `state` lacks. */
  sequence: number;
  readonly backlog: Backlog;
  readonly #format: StateFormat<State>;

  static async restore<State>(format: StateFormat<State>, checkpoint: Pages): Promise<Snapshot<State>> {
    let sequence = 0;
    const backlog = new Backlog();
    async function* weighed(): AsyncIterable<Uint8Array> {
      for await (const page of checkpoint) {
        backlog.checkpointBytes += page.length;
        yield page;
      }
    }
    const state = await format.restore(unmarkPages(weighed(), (found) => (sequence = found)));
    return new Snapshot(format, state, sequence, backlog);
  }

  private constructor(format: StateFormat<State>, state: State, sequence: number, backlog: Backlog) {
    this.backlog = backlog;
    this.#format = format;
    this.state = state;
    this.sequence = sequence;
  }

  /** Applies entries that start at `sequence`, and says whether there were any. */
  async catchUp(batches: Batches): Promise<boolean> {
    const before = this.sequence;
    for await (const entries of batches) {
      // An empty entry only claims or renews a term.
      for (const entry of entries) if (entry.length > 0) this.#format.apply(this.state, entry);
      this.sequence += entries.length;
      this.backlog.add(entries);
    }
    return this.sequence > before;
  }

  *checkpoint(): Iterable<Uint8Array> {
    let bytes = 0;
    for (const page of markPages(this.sequence, this.#format.pages(this.state))) {
      bytes += page.length;
      yield page;
    }
    this.backlog.checkpointBytes = bytes;
  }
}

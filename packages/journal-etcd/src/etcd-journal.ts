import { type Journal, journalConflict, journalTrimmed } from "@tusker/rpc";
import { type Batch, decodeBatch, encodeBatch, packEntries, unpackEntries } from "./batch.js";
import { JournalKeys } from "./journal-keys.js";
import {
  compact,
  get,
  type KeyValue,
  type Operation,
  type Outcome,
  put,
  remove,
  transact,
} from "./key-values.js";
import { type EtcdOptions, Members } from "./members.js";

export interface EtcdJournalOptions extends EtcdOptions {
  /** Tells this journal from others in the same etcd. */
  readonly name: string;
}

const PAGE_BATCHES = 256;

/**
 * A journal that outlasts a minority of etcd's members.
 *
 * Every write is a transaction on the condition that the journal's next number is the expected one.
 * That fences a rival, and makes a repeated or late request harmless. A large append first stores
 * its parts, which count for nothing until the transaction that stores its batch.
 */
export class EtcdJournal implements Journal {
  readonly #members: Members;
  readonly #keys: JournalKeys;

  constructor(options: EtcdJournalOptions) {
    this.#members = new Members(options);
    this.#keys = new JournalKeys(options.name);
  }

  /** After `UNAVAILABLE`, the entries may or may not have been added. */
  async append(sequence: number, entries: readonly Uint8Array[]): Promise<void> {
    if (entries.length === 0) {
      const next = await this.nextSequence();
      if (next !== sequence) throw journalConflict(sequence, next);
      return;
    }
    const keys = this.#keys;
    const end = sequence + entries.length;
    const { batch, parts } = packEntries(entries);
    for (const [index, part] of parts.entries()) {
      const { succeeded, found } = await this.#ifNextIs(sequence, [
        put(keys.part(end, batch.id, index), part),
      ]);
      if (!succeeded) throw journalConflict(sequence, numberIn(found[0]));
    }
    const { succeeded, found } = await this.#ifNextIs(
      sequence,
      [put(keys.next, `${end}`), put(keys.batch(end), encodeBatch(batch))],
      [get({ key: keys.batch(end) })],
    );
    // An earlier try, whose answer never came, may be what took the number.
    const isStored = succeeded || found[1]!.some(({ value }) => decodeBatch(value).id === batch.id);
    if (!isStored) throw journalConflict(sequence, numberIn(found[0]));
  }

  async *read(from: number): AsyncIterable<readonly Uint8Array[]> {
    const keys = this.#keys;
    for (let at = from, next = Infinity; at < next; ) {
      const [counter, page = []] = await this.#get(
        get({ key: keys.next }),
        get(keys.batchesFrom(at), PAGE_BATCHES),
      );
      next = numberIn(counter);
      if (page.length === 0 && at < next) throw journalTrimmed(at, next);
      for (const { key, value } of page) {
        const [end, batch] = [keys.endOf(key), decodeBatch(value)];
        const start = end - batch.entryCount;
        if (at < start) throw journalTrimmed(at, start);
        const parts = await this.#readParts(end, batch);
        if (!parts) throw journalTrimmed(at, end);
        yield unpackEntries(batch, parts).slice(at - start);
        at = end;
      }
    }
  }

  /** Also compacts etcd's history, that of other keys included. */
  async trim(before: number): Promise<void> {
    // Past the end lie the parts of an append that is under way.
    const doomed = this.#keys.allBefore(Math.min(before, await this.nextSequence()));
    const { revision } = await transact(this.#members, { success: doomed.map(remove) });
    await compact(this.#members, revision);
  }

  async nextSequence(): Promise<number> {
    const [counter] = await this.#get(get({ key: this.#keys.next }));
    return numberIn(counter);
  }

  /** Has an unused journal go on from where another was trimmed. Does nothing to one that is in use. */
  async beginAt(sequence: number): Promise<void> {
    if (sequence > 0) await this.#ifNextIs(0, [put(this.#keys.next, `${sequence}`)]);
  }

  /** Fails the calls that are under way. A later call connects again. */
  async close(): Promise<void> {
    this.#members.close();
  }

  /** Undefined if they have been trimmed meanwhile. */
  async #readParts(end: number, { id, partCount }: Batch): Promise<Buffer[] | undefined> {
    const parts: Buffer[] = [];
    while (parts.length < partCount) {
      const [found] = await this.#get(get({ key: this.#keys.part(end, id, parts.length) }));
      if (!found?.[0]) return undefined;
      parts.push(found[0].value);
    }
    return parts;
  }

  async #get(...reads: Operation[]): Promise<Outcome["found"]> {
    return (await transact(this.#members, { success: reads })).found;
  }

  /** On failure, the first thing found is the next number. */
  #ifNextIs(sequence: number, success: Operation[], failure: Operation[] = []): Promise<Outcome> {
    const key = this.#keys.next;
    const condition = { key, value: sequence === 0 ? undefined : `${sequence}` };
    return transact(this.#members, { condition, success, failure: [get({ key }), ...failure] });
  }
}

function numberIn(found: readonly KeyValue[] | undefined): number {
  return Number(found?.[0]?.value.toString() ?? 0);
}

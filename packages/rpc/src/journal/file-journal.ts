import { appendFileSync, fstatSync } from "node:fs";
import { type FileHandle, open, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { makeFolderDurably, replaceFileDurably, syncFolder } from "../durable-files.js";
import { type Journal, journalConflict, journalTrimmed } from "./journal.js";
import {
  decodeSegment,
  encodeRecord,
  journalDamaged,
  SEGMENT_HEADER,
  type Segment,
} from "./journal-segment.js";

export interface FileJournalOptions {
  /** The size at which a new file is begun. Trimming removes whole files. */
  readonly segmentBytes?: number;
}

export const FILE_JOURNAL_DEFAULTS = { segmentBytes: 1 << 20 } as const satisfies FileJournalOptions;

const SEGMENT_NAME = /^\d{16}\.journal$/;

/** The last segment, as this writer left it. */
interface Tail {
  readonly file: FileHandle;
  bytes: number;
  nextSequence: number;
}

/** A folder of segment files, each named for its first entry. The folder is made when first used. */
export class FileJournal implements Journal {
  readonly #folder: string;
  readonly #segmentBytes: number;
  #tail: Tail | undefined;

  constructor(
    folder: string,
    { segmentBytes = FILE_JOURNAL_DEFAULTS.segmentBytes }: FileJournalOptions = {},
  ) {
    this.#folder = folder;
    this.#segmentBytes = segmentBytes;
  }

  async append(sequence: number, entries: readonly Uint8Array[]): Promise<void> {
    let tail = this.#undisturbedTail() ?? (await this.#findTail(sequence));
    if (sequence !== tail.nextSequence) throw journalConflict(sequence, tail.nextSequence);
    if (tail.bytes >= this.#segmentBytes) {
      await this.close();
      tail = await this.#beginSegment(sequence);
    }
    await writeRecord(tail, entries);
  }

  async *read(from: number): AsyncIterable<readonly Uint8Array[]> {
    const starts = await this.#segmentStarts();
    if (from < (starts[0] ?? 0)) throw journalTrimmed(from, starts[0]!);
    for (const [index, start] of starts.entries()) {
      const nextStart = starts[index + 1];
      if (nextStart !== undefined && nextStart <= from) continue;
      const { entries } = await this.#readSegment(start);
      const end = start + entries.length;
      if (nextStart !== undefined && nextStart !== end) {
        throw journalDamaged(
          this.#pathOf(start),
          `ends at entry ${end}, but the next file starts at ${nextStart}`,
        );
      }
      if (end > Math.max(start, from)) yield entries.slice(Math.max(0, from - start));
    }
  }

  async trim(before: number): Promise<void> {
    const starts = await this.#segmentStarts();
    // Oldest first, so that a crash leaves no gap.
    for (const start of starts.filter((start) => start <= before).slice(0, -1)) {
      await rm(this.#pathOf(start));
      await syncFolder(this.#folder);
    }
  }

  async close(): Promise<void> {
    // With an empty record after it, damage to the last real one cannot pass for a torn write.
    const undisturbed = this.#undisturbedTail();
    try {
      if (undisturbed) await writeRecord(undisturbed, []);
    } finally {
      await this.#tail?.file.close();
      this.#tail = undefined;
    }
  }

  /** Undefined if another writer has added to it, or a write of our own failed half-way. */
  #undisturbedTail(): Tail | undefined {
    const tail = this.#tail;
    return tail && fstatSync(tail.file.fd).size === tail.bytes ? tail : undefined;
  }

  /** Touches nothing unless `sequence` is the next number: the journal may belong to a live rival. */
  async #findTail(sequence: number): Promise<Tail> {
    await this.close();
    const start = (await this.#segmentStarts()).at(-1);
    if (start === undefined) {
      if (sequence !== 0) throw journalConflict(sequence, 0);
      return this.#beginSegment(0);
    }
    const { entries, wholeBytes } = await this.#readSegment(start);
    if (sequence !== start + entries.length) throw journalConflict(sequence, start + entries.length);
    const tail = await this.#openTail(start, wholeBytes, sequence);
    await tail.file.truncate(wholeBytes);
    await tail.file.datasync();
    return tail;
  }

  async #beginSegment(start: number): Promise<Tail> {
    await replaceFileDurably(this.#pathOf(start), SEGMENT_HEADER);
    return this.#openTail(start, SEGMENT_HEADER.length, start);
  }

  async #openTail(start: number, bytes: number, nextSequence: number): Promise<Tail> {
    this.#tail = { file: await open(this.#pathOf(start), "a"), bytes, nextSequence };
    return this.#tail;
  }

  async #segmentStarts(): Promise<number[]> {
    await makeFolderDurably(this.#folder);
    const names = (await readdir(this.#folder)).filter((name) => SEGMENT_NAME.test(name));
    return names.sort().map((name) => Number.parseInt(name, 10));
  }

  async #readSegment(start: number): Promise<Segment> {
    const path = this.#pathOf(start);
    return decodeSegment(path, await readFile(path), start);
  }

  #pathOf(start: number): string {
    return join(this.#folder, `${String(start).padStart(16, "0")}.journal`);
  }
}

async function writeRecord(tail: Tail, entries: readonly Uint8Array[]): Promise<void> {
  const record = encodeRecord(tail.nextSequence, entries);
  // Copying to the page cache takes less time than a trip to the thread pool.
  appendFileSync(tail.file.fd, record);
  await tail.file.datasync();
  tail.bytes += record.length;
  tail.nextSequence += entries.length;
}

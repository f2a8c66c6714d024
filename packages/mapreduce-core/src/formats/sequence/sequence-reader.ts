import { JobError } from "../../errors.js";
import { Memory } from "../../records/memory.js";
import { ChunkReader, damaged } from "../chunk-reader.js";
import { decompressAll } from "../codecs/codecs.js";
import {
  OneRecord,
  type PieceSource,
  type ReaderOptions,
  type RecordReader,
  type Records,
} from "../record-reader.js";
import { readHeader, type SequenceHeader, SYNC_ESCAPE, takeLength } from "./header.js";
import { Pairs } from "./pairs.js";
import { readVlong, vintBytes } from "./vint.js";

const PAIRS_BYTES = 64 << 10;
const RECORD_HEADER_BYTES = 8;
/** A block ends with the pair that fills it, so it can be this much longer than one record. */
const BLOCK_BYTES_MAX = 128 << 20;

/** A piece starts at the first sync mark within it, and goes on to the first that is not. */
export function sequenceReader(options: ReaderOptions): RecordReader {
  return {
    async *blocks(source: PieceSource): AsyncIterable<Records> {
      const { start, end } = source.piece;
      let input = new ChunkReader(source.from(0));
      try {
        const header = await readHeader(input);
        if (start > input.offset) {
          await input.close();
          input = new ChunkReader(source.from(start), start);
        }
        if (start === 0 || (await seek(input, header.syncMark, end)))
          yield* new SequenceBody(input, header, options).blocks(end);
      } finally {
        await input.close();
      }
    },
  };
}

async function seek(input: ChunkReader, mark: Buffer, end: number): Promise<boolean> {
  while (input.offset < end && (await input.fill(mark.length))) {
    const found = input.memory.bytes.indexOf(mark, input.at);
    input.at = found >= 0 ? found : input.memory.bytes.length - mark.length + 1;
    if (found >= 0) return true;
  }
  return false;
}

/** What follows a SequenceFile's header, from any record or sync mark. */
export class SequenceBody {
  readonly #input: ChunkReader;
  readonly #header: SequenceHeader;
  readonly #recordBytesMax: number;
  readonly #pairs: Pairs;

  constructor(
    input: ChunkReader,
    header: SequenceHeader,
    { recordBytesMax, undecoded = false }: ReaderOptions,
  ) {
    this.#input = input;
    this.#header = header;
    this.#recordBytesMax = recordBytesMax;
    this.#pairs = new Pairs(header, undecoded);
  }

  /** Stops at the first sync mark from `end` on. */
  async *blocks(end: number): AsyncIterable<Records> {
    const input = this.#input;
    const { syncMark, hasBlocks } = this.#header;
    while (await input.fill(1)) {
      const { offset } = input;
      if (!(await input.fill(RECORD_HEADER_BYTES))) throw damaged("it ends too soon");
      if (hasBlocks || input.memory.view.getInt32(input.at) === SYNC_ESCAPE) {
        if (!syncMark.equals(await input.take(syncMark.length)))
          throw damaged(`no sync mark is at byte ${offset}`);
        if (offset >= end) return;
        if (hasBlocks && (await input.fill(1))) yield* this.#compressedBlock(offset);
      } else {
        yield await this.#records();
      }
    }
  }

  /** Takes one record, and as many more as are at hand. */
  async #records(): Promise<Records> {
    const input = this.#input;
    const pairs = this.#pairs;
    pairs.clear();
    while (input.buffered >= RECORD_HEADER_BYTES && pairs.bytes.length < PAIRS_BYTES) {
      const { offset } = input;
      const length = input.memory.view.getInt32(input.at);
      const keyBytes = input.memory.view.getInt32(input.at + 4);
      if (length === SYNC_ESCAPE) break;
      if (keyBytes < 0 || keyBytes > length)
        throw damaged(`the record at byte ${offset} has an impossible length`);
      const storedBytes = RECORD_HEADER_BYTES + length;
      if (length > this.#recordBytesMax) {
        if (pairs.count > 0) break;
        await input.skip(storedBytes);
        return this.#tooLong(offset);
      }
      if (input.buffered < storedBytes && !(await input.fill(storedBytes))) throw damaged("it ends too soon");
      const { memory, at } = input;
      const valueStart = at + RECORD_HEADER_BYTES + keyBytes;
      input.at += storedBytes;
      pairs.addSide(memory, at + RECORD_HEADER_BYTES, valueStart, offset);
      if (this.#header.codec) {
        const value = await this.#decompress(memory.bytes.subarray(valueStart, input.at));
        pairs.addSide(value, 0, value.bytes.length, offset);
        // Its true length is known only now, so it is a block by itself.
        return pairs.bytes.length > this.#recordBytesMax ? this.#tooLong(offset) : pairs;
      }
      pairs.addSide(memory, valueStart, input.at, offset);
    }
    return pairs;
  }

  async *#compressedBlock(offset: number): AsyncIterable<Records> {
    const count = await takeLength(this.#input);
    const keys = new Section(await this.#takeCompressed(), await this.#takeCompressed());
    const values = new Section(await this.#takeCompressed(), await this.#takeCompressed());
    const pairs = this.#pairs;
    pairs.clear();
    for (let i = 0; i < count; i++) {
      if (keys.next() + values.next() <= this.#recordBytesMax) {
        pairs.addSide(keys.memory, keys.start, keys.end, offset);
        pairs.addSide(values.memory, values.start, values.end, offset);
        continue;
      }
      yield pairs;
      pairs.clear();
      yield this.#tooLong(offset);
    }
    yield pairs;
  }

  async #takeCompressed(): Promise<Memory> {
    const length = await takeLength(this.#input);
    if (length > this.#streamBytesMax) throw this.#streamTooLong();
    return this.#decompress(await this.#input.take(length));
  }

  async #decompress(stream: Buffer): Promise<Memory> {
    const raw = await decompressAll(this.#header.codec!, stream, this.#streamBytesMax);
    if (!raw) throw this.#streamTooLong();
    return Memory.of(raw);
  }

  get #streamBytesMax(): number {
    return this.#recordBytesMax + BLOCK_BYTES_MAX;
  }

  #streamTooLong(): JobError {
    return new JobError(
      `What is compressed before byte ${this.#input.offset} holds more than ${this.#streamBytesMax} bytes. ` +
        "Raise input.maxRecordSize.",
    );
  }

  #tooLong(offset: number): Records {
    return OneRecord.tooLong(offset, "", this.#recordBytesMax);
  }
}

/** A cursor over a block's keys, or its values. */
class Section {
  readonly memory: Memory;
  start = 0;
  end = 0;
  private readonly lengths: DataView;
  private lengthAt = 0;

  constructor(lengths: Memory, memory: Memory) {
    this.lengths = lengths.view;
    this.memory = memory;
  }

  /** Returns the length of what it moves to. */
  next(): number {
    const { lengths, lengthAt } = this;
    const length = lengthAt < lengths.byteLength ? Number(readVlong(lengths, lengthAt)) : -1;
    if (length < 0 || this.end + length > this.memory.bytes.length)
      throw damaged("a block's lengths do not add up");
    this.lengthAt += vintBytes(lengths, lengthAt);
    this.start = this.end;
    this.end += length;
    return length;
  }
}

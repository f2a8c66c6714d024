import { JobError } from "../errors.js";
import { FirstFailure } from "../first-failure.js";
import { ByteWriter } from "../records/byte-writer.js";
import type { KeyOrder } from "../records/key-order.js";
import { encodeKey } from "../records/key-parts.js";
import { partitionOf, readKey } from "../records/keys.js";
import { compareBytes } from "../records/memory.js";
import { showKey } from "../records/show-key.js";
import { writeValue } from "../records/values.js";
import type { ByteSink } from "../runs/frames.js";
import { RunWriter } from "../runs/run-writer.js";
import type { PairSink } from "../task/user-code/user-context.js";

const REMEDY =
  "Write all inputs with jobs that have the same keys, order, partition and number of reducers, " +
  "and emit those keys, with the same types. Or remove presorted, and the job sorts them itself.";

/** One file of a presorted input. */
export interface InputPart {
  readonly input: string;
  readonly index: number;
  readonly count: number;
}

/**
 * Writes pairs as a run without sorting them. If every key of every input is in order and in its
 * own part, then no join can miss a match; so each one is checked, and nothing is taken on trust.
 */
export class PresortedRun implements PairSink {
  readonly #part: InputPart;
  readonly #keyOrder: KeyOrder;
  readonly #writer: RunWriter;
  #key = new ByteWriter();
  #previous = new ByteWriter();
  readonly #value = new ByteWriter();
  /** Neither a `map` that catches it nor the skipping of bad records may get past a refusal. */
  readonly #failure = new FirstFailure();

  constructor(part: InputPart, keyOrder: KeyOrder, sink: ByteSink) {
    this.#part = part;
    this.#keyOrder = keyOrder;
    this.#writer = new RunWriter(sink, false);
  }

  write(key: unknown, value: unknown): void {
    const encoded = this.#key;
    encodeKey(encoded, key, this.#keyOrder.descending);
    this.#value.length = 0;
    writeValue(this.#value, value);
    try {
      this.#failure.rethrow();
      this.#check(encoded, this.#previous);
      this.#writer.write(encoded.memory, 0, encoded.length, this.#value.memory, 0, this.#value.length);
    } catch (error) {
      throw this.#failure.keep(error);
    }
    this.#key = this.#previous;
    this.#previous = encoded;
  }

  checkKey(key: unknown): void {
    encodeKey(this.#key, key);
  }

  /** Returns the run's size. */
  finish(): number {
    this.#failure.rethrow();
    this.#writer.flush();
    return this.#writer.bytesWritten;
  }

  #check(key: ByteWriter, previous: ByteWriter): void {
    const { input, index, count } = this.#part;
    const { comparer, partitioner = partitionOf } = this.#keyOrder;
    let order = compareBytes(previous.memory, 0, previous.length, key.memory, 0, key.length);
    if (order === 0) return;
    if (comparer && previous.length > 0) {
      order = comparer.compare(
        comparer.decode(previous.memory, 0, previous.length),
        comparer.decode(key.memory, 0, key.length),
      );
    }
    if (order > 0) {
      throw new JobError(
        `The input "${input}" is not sorted: the key ${show(key)} follows ${show(previous)}. ${REMEDY}`,
      );
    }
    const rightful = count === 1 ? 0 : partitioner(key.memory, 0, key.length, count);
    if (rightful !== index) {
      throw new JobError(
        `The input "${input}" is not partitioned as this job expects: of its ${count} parts, counted from 0, ` +
          `the key ${show(key)} belongs in part ${rightful}, and is in part ${index}. ${REMEDY}`,
      );
    }
  }
}

function show({ memory, length }: ByteWriter): string {
  return showKey(readKey(memory, 0, length));
}

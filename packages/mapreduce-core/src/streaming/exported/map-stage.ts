import * as losslessJson from "lossless-json";
import { excerpt, JobError } from "../../errors.js";
import { supplyLosslessJson } from "../../formats/json/json-line.js";
import type { Records } from "../../formats/record-reader.js";
import { lineBlocks } from "../../formats/text/line-blocks.js";
import { JsonRecords, KeyValueRecords, TextRecords } from "../../formats/text/line-formats.js";
import type { Lines } from "../../formats/text/lines.js";
import type { Key, Value } from "../../job/data.js";
import type { Job } from "../../job/define-job.js";
import { DEFAULT_JOB_SETTINGS } from "../../settings.js";
import { emitAsItIs } from "../../task/user-code/with-emit.js";
import { type JobContext, type Params, withContext } from "./host-context.js";
import { formatLine, formatOrigin, PairCodec, sortableNumber } from "./pair-lines.js";
import { inputChunks, LineOutput, textOutput } from "./standard-streams.js";

/** The pairs that wait for `combine` are written out after this many characters of emits. */
const HELD_LENGTH_MAX = 32 << 20;

/** With `isNumbered`, the first line is no record, but says which part of the whole input this is. */
export async function mapStage(job: Job, params: Params, isNumbered: boolean): Promise<void> {
  const { env } = process;
  const file = (env.mapreduce_map_input_file ?? env.map_input_file)?.replace(/^file:\/+/, "/");
  const input = new StandardInput(job);
  const start = isNumbered
    ? await input.takeNumber()
    : (env.mapreduce_map_input_start ?? env.map_input_start);
  const output =
    job.reducers === 0 ? textOutput() : new MapOutput(job, formatOrigin(file ?? "", Number(start ?? 0)));
  const emit: JobContext["emit"] = (key, value) => output.write(key, value);
  await withContext(job, { emit, params, ...(file && { file }) }, async (context) => {
    const { map = emitAsItIs } = job;
    const { records } = input;
    while (records.next() || (await input.nextBlock())) {
      try {
        const result = map(records.read(), context);
        if (result !== undefined) await result;
      } catch (error) {
        console.error(`In map, at the line: ${excerpt(records.printable())}`);
        throw error;
      }
    }
  });
  output.flush();
}

class StandardInput {
  readonly records: Lines & Records;
  readonly #blocks = lineBlocks(
    { chunks: asynchronous(inputChunks()), firstOffset: 0, startsMidLine: false, endOffset: Infinity },
    DEFAULT_JOB_SETTINGS.recordBytesMax,
  )[Symbol.asyncIterator]();

  constructor({ input }: Job) {
    supplyLosslessJson(losslessJson);
    if (input?.format === "jsonl") this.records = new JsonRecords();
    else
      this.records =
        input?.format === "keyValue" ? new KeyValueRecords(false, input.separator) : new TextRecords();
  }

  /** Moves to the first record of the next block that has one. */
  async nextBlock(): Promise<boolean> {
    do {
      const { done, value: block } = await this.#blocks.next();
      if (done) return false;
      if (block.isTooLong)
        throw new JobError(`A line is longer than ${DEFAULT_JOB_SETTINGS.recordBytesMax} bytes.`);
      this.records.load(block, Infinity, undefined);
    } while (!this.records.next());
    return true;
  }

  async takeNumber(): Promise<string> {
    const line = (await this.nextBlock()) ? this.records.printable() : "";
    if (/^\d{1,15}$/.test(line)) return line;
    throw new JobError(`With --numbered, the first line is the number of this part, not "${excerpt(line)}".`);
  }
}

async function* asynchronous(chunks: Iterable<Uint8Array>): AsyncIterable<Uint8Array> {
  yield* chunks;
}

/** Writes pairs as lines. With `combine` it folds them first, since not every engine has a combine step. */
class MapOutput {
  readonly #codec: PairCodec;
  readonly #combine: Job["combine"];
  readonly #origin: string;
  readonly #lines = new LineOutput();
  readonly #held = new Map<string, Value>();
  #heldLength = 0;
  #linesWritten = 0;

  constructor(job: Job, origin: string) {
    this.#codec = new PairCodec(job);
    this.#combine = job.combine;
    this.#origin = origin;
  }

  write(emittedKey: Key, emittedValue: Value): void {
    const key = this.#codec.formatKey(emittedKey);
    const value = this.#codec.formatValue(emittedValue);
    if (this.#combine) this.#hold(key, value, this.#combine);
    else this.#writeLine(key, value);
  }

  flush(): void {
    for (const [key, value] of this.#held) this.#writeLine(key, this.#codec.formatValue(value));
    this.#held.clear();
    this.#heldLength = 0;
    this.#lines.flush();
  }

  #hold(key: string, value: string, combine: NonNullable<Job["combine"]>): void {
    // A copy, since the job may change what it has emitted.
    const copy = this.#codec.parseValue(value);
    this.#held.set(key, this.#held.has(key) ? combine(this.#held.get(key), copy) : copy);
    this.#heldLength += key.length + value.length;
    if (this.#heldLength > HELD_LENGTH_MAX) this.flush();
  }

  #writeLine(key: string, value: string): void {
    this.#lines.write(formatLine({ key, place: this.#origin + sortableNumber(this.#linesWritten++), value }));
  }
}

/** The two stages that read sorted lines. */
import { JobError } from "../../errors.js";
import type { Value } from "../../job/data.js";
import type { Job } from "../../job/define-job.js";
import { ReduceValues } from "../../task/reduce/reduce-values.js";
import { type JobContext, type Params, withContext } from "./host-context.js";
import { formatLine, PairCodec, type PairLine, parseLine } from "./pair-lines.js";
import { asciiInputLines, LineOutput, textOutput } from "./standard-streams.js";

/** Without `reduce`, what `setup` and `cleanup` emit was meant for the maps. */
function discard(): void {}

export async function combineStage(job: Job, params: Params): Promise<void> {
  const codec = new PairCodec(job);
  const lines = new LineOutput();
  await withContext(job, { emit: discard, params, file: "" }, () =>
    foldKeys(job, codec, (first, value) =>
      lines.write(formatLine({ ...first, value: codec.formatValue(value) })),
    ),
  );
  lines.flush();
}

export async function reduceStage(job: Job, params: Params): Promise<void> {
  const codec = new PairCodec(job);
  const output = textOutput();
  const { reduce } = job;
  const emit: JobContext["emit"] = (key, value) => output.write(key, value);
  await withContext(job, { emit: reduce ? emit : discard, params, file: "" }, (context) =>
    reduce
      ? reduceGroups(reduce, codec, context)
      : foldKeys(job, codec, ({ key }, value) => emit(codec.parseKey(key), value)),
  );
  output.flush();
}

/** Without `combine`, every pair stays as it is. */
function foldKeys({ combine }: Job, codec: PairCodec, write: (first: PairLine, value: Value) => void): void {
  const pairs = new SortedPairs(codec);
  for (let first = pairs.next; first; first = pairs.next) {
    let value = pairs.takeValue();
    while (combine && pairs.next?.key === first.key) value = combine(value, pairs.takeValue());
    write(first, value);
  }
}

async function reduceGroups(
  reduce: NonNullable<Job["reduce"]>,
  codec: PairCodec,
  context: JobContext,
): Promise<void> {
  const pairs = new SortedPairs(codec);
  for (let first = pairs.next; first; first = pairs.next) {
    pairs.group = first.group;
    const values = new ReduceValues(pairs, { tick: context.progress });
    const result = reduce(codec.parseKey(first.key), values, context);
    if (result !== undefined) await result;
    values.close();
  }
}

/** A cursor over stdin. Lines out of order would quietly reduce a key twice, so they are refused. */
class SortedPairs {
  next: PairLine | undefined;
  /** Whose values `hasValue` asks for. */
  group = "";
  readonly #lines = asciiInputLines();
  readonly #codec: PairCodec;

  constructor(codec: PairCodec) {
    this.#codec = codec;
    this.skipValue();
  }

  hasValue(): boolean {
    return this.next?.group === this.group;
  }

  takeValue(): Value {
    const value = this.#codec.parseValue(this.next!.value);
    this.skipValue();
    return value;
  }

  skipValue(): void {
    const { done, value: line } = this.#lines.next();
    const next = done ? undefined : parseLine(line);
    if (next && this.next && next.key < this.next.key)
      throw new JobError("The input is not sorted. Sort the lines by their bytes, as `LC_ALL=C sort` does.");
    this.next = next;
  }
}

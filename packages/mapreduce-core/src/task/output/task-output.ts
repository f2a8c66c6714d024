import type { Drain, PairWriter } from "../../formats/pair-writer.js";
import { KeyedTextWriter } from "../../formats/text/keyed-text.js";
import { TextWriter } from "../../formats/text/text-writer.js";
import { TypedPairWriter } from "../../formats/typed-pairs.js";
import { drainTo, loadOutput, loadStreamFormat, withCompression } from "../../formats/writers.js";
import { type Output, textOutput } from "../../job/outputs.js";
import type { KeyBytes } from "../../records/groups.js";
import type { Attempt } from "../attempt.js";

export interface TaskOutputOptions {
  /** Instead of the job's. */
  readonly output?: Output | undefined;
  /** Instead of `part-r-00000`. */
  readonly name?: string;
}

/** An attempt's part of the job's main output. */
export class TaskOutput {
  readonly writer: PairWriter;
  readonly #keyed: KeyedTextWriter | undefined;

  private constructor(writer: PairWriter, keyed?: KeyedTextWriter) {
    this.writer = writer;
    this.#keyed = keyed;
  }

  static async open(
    { job, files, manifest, order }: Attempt,
    { output = job.output ?? textOutput(), name = files.nameFor("part") }: TaskOutputOptions = {},
  ): Promise<TaskOutput> {
    if (!manifest.printed && !manifest.keyedOutput) {
      const open = await loadOutput(withCompression(output, manifest.settings));
      return new TaskOutput(open(files, name));
    }
    // What is printed is never compressed or binary, and has one header.
    const format = await loadStreamFormat(output);
    const file = files.create(name);
    const keyed = manifest.keyedOutput ? new KeyedTextWriter(file) : undefined;
    const drain: Drain = keyed ? (lines) => keyed.write(lines) : drainTo(file);
    if (manifest.typedResult) return new TaskOutput(new TypedPairWriter(drain), keyed);
    return new TaskOutput(format?.open(drain, order.task.index === 0) ?? new TextWriter(drain), keyed);
  }

  /** Says which key the text from now on belongs to. A cursor stands for whichever key it is on. */
  follow(key: KeyBytes): void {
    this.endKey();
    if (this.#keyed) this.#keyed.key = key;
  }

  /** To be called before a followed cursor moves. */
  endKey(): void {
    if (this.#keyed) this.writer.flush();
  }

  end(): void {
    this.writer.end();
    this.#keyed?.flush();
  }
}

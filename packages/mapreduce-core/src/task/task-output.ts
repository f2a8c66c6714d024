import { KeyedTextWriter } from "../formats/keyed-text.js";
import type { PairWriter } from "../formats/pair-writer.js";
import { TextWriter } from "../formats/text-writer.js";
import type { KeyBytes } from "../records/groups.js";
import type { Attempt } from "./attempt.js";

/** An attempt's part of the job's main output. */
export class TaskOutput {
  readonly writer: PairWriter;
  readonly #keyed: KeyedTextWriter | undefined;

  private constructor(writer: PairWriter, keyed: KeyedTextWriter | undefined) {
    this.writer = writer;
    this.#keyed = keyed;
  }

  static async open({ files, manifest }: Attempt): Promise<TaskOutput> {
    const file = files.create(files.nameFor("part"));
    const keyed = manifest.keyedOutput ? new KeyedTextWriter(file) : undefined;
    return new TaskOutput(
      new TextWriter((lines) => (keyed ? keyed.write(lines) : file(lines.written()))),
      keyed,
    );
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

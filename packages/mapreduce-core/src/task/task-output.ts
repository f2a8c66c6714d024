import { FirstFailure } from "../first-failure.js";
import { type KeyBytes, KeyedTextWriter } from "../formats/keyed-text.js";
import { TextWriter } from "../formats/text-writer.js";
import type { Attempt } from "./attempt.js";
import { openPartFile, type PartFile } from "./part-file.js";

/** An attempt's share of the job's output. */
export class TaskOutput {
  readonly text: TextWriter;
  readonly #attempt: Attempt;
  readonly #file: PartFile;
  readonly #keyed: KeyedTextWriter | undefined;
  #bytesWritten = 0;
  readonly #failure = new FirstFailure();

  constructor(attempt: Attempt) {
    const { task, outputFolder } = attempt.order;
    const name = `part-${task.kind[0]}-${String(task.index).padStart(5, "0")}`;
    this.#attempt = attempt;
    const file = { location: `${outputFolder}/${name}`, layout: attempt.manifest.settings.layout };
    this.#file = openPartFile(file, attempt.connections.fileSystems, attempt.helper);
    const keyed = attempt.manifest.keyedOutput
      ? new KeyedTextWriter((frame) => this.#write(frame))
      : undefined;
    this.#keyed = keyed;
    this.text = new TextWriter((lines) => (keyed ? keyed.write(lines) : this.#write(lines.written())));
  }

  /** Says which key the text from now on belongs to. A cursor stands for whichever key it is on. */
  follow(key: KeyBytes): void {
    this.endKey();
    if (this.#keyed) this.#keyed.key = key;
  }

  /** To be called before a followed cursor moves. */
  endKey(): void {
    if (this.#keyed) this.text.flush();
  }

  async close(): Promise<void> {
    this.text.flush();
    this.#keyed?.flush();
    this.#failure.rethrow();
    await this.#file.close();
    this.#attempt.count("BYTES_WRITTEN", this.#bytesWritten);
  }

  #write(bytes: Uint8Array): void {
    try {
      this.#failure.rethrow();
      this.#file.write(bytes);
    } catch (error) {
      throw this.#failure.keep(error);
    }
    this.#bytesWritten += bytes.length;
    this.#attempt.reporter.progressed();
  }
}

import { FirstFailure } from "../../first-failure.js";
import type { ByteSink } from "../../runs/frames.js";
import type { AttemptSupplies } from "../attempt.js";
import { openPartFolder, type PartFile, type PartFolder } from "./part-file.js";

/** The files in an attempt's folder, which are published with the job's output if the attempt wins. */
export class AttemptFiles {
  readonly #supplies: AttemptSupplies;
  readonly #onWrite: (bytes: number) => void;
  readonly #files: PartFile[] = [];
  /** The job's code may catch and ignore it. */
  readonly #failure = new FirstFailure();
  #folder: PartFolder | undefined;

  constructor(supplies: AttemptSupplies, onWrite: (bytes: number) => void) {
    this.#supplies = supplies;
    this.#onWrite = onWrite;
  }

  /** Makes a name that no other task has: `part` gives `part-r-00002`. */
  nameFor(base: string): string {
    const { kind, index } = this.#supplies.order.task;
    return `${base}-${kind[0]}-${String(index).padStart(5, "0")}`;
  }

  /** `name` may start with folders. The sink blocks while the file system lags, and keeps no hold on its bytes. */
  create(name: string): ByteSink {
    const { order, manifest, connections, helper, reporter } = this.#supplies;
    this.#folder ??= openPartFolder(
      order.outputFolder,
      manifest.settings.layout,
      connections.fileSystems,
      helper,
    );
    const file = this.#folder.create(name);
    this.#files.push(file);
    this.#onWrite(0);
    return (bytes) => {
      try {
        this.#failure.rethrow();
        file.write(bytes);
      } catch (error) {
        throw this.#failure.keep(error);
      }
      this.#onWrite(bytes.length);
      reporter.progressed();
    };
  }

  async close(): Promise<void> {
    this.#failure.rethrow();
    for (const file of this.#files.splice(0)) await file.close();
  }
}

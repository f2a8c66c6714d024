import { FURTHER_FILES_COUNTER } from "../../counters.js";
import { excerpt, JobError } from "../../errors.js";
import { FILE_EXTENSION, FILE_NAME } from "../../formats/check-formats.js";
import type { PairWriter } from "../../formats/pair-writer.js";
import { SideFileWriter } from "../../formats/side-file-writer.js";
import { drainTo, loadOutput, withCompression } from "../../formats/writers.js";
import type { NamedOutput, OutputFile } from "../../job/outputs.js";
import type { Attempt } from "../attempt.js";
import type { PairSink } from "../user-code/user-context.js";

/** Each has a buffer and an open file. */
const FILES_MAX = 200;

/** What a task writes beside its main output. A file is made when it is first written to. */
export class FurtherOutputs {
  readonly #attempt: Attempt;
  readonly #named = new Map<string, PairSink>();
  readonly #sideFiles = new Map<string, OutputFile>();
  readonly #writers: PairWriter[] = [];
  #isEnded = false;

  constructor(attempt: Attempt) {
    this.#attempt = attempt;
  }

  async load(): Promise<void> {
    const { job, files, manifest } = this.#attempt;
    for (const { name, output } of job.outputs ?? []) {
      const open = await loadOutput(withCompression(output, manifest.settings));
      this.#named.set(
        name,
        this.#sinkFor(() => open(files, files.nameFor(name))),
      );
    }
  }

  named(output: NamedOutput): PairSink {
    const sink = this.#named.get(output?.name);
    if (sink) return sink;
    throw new JobError(
      'emitTo takes one of the job\'s outputs. Make it with namedOutput(), and list it in "outputs".',
    );
  }

  sideFile(name: string): OutputFile {
    const known = this.#sideFiles.get(name);
    if (known) return known;
    const [base, extension] = this.#checkSideFile(name);
    const { files } = this.#attempt;
    const sink = this.#sinkFor(
      () => new SideFileWriter(drainTo(files.create(files.nameFor(base) + extension))),
    );
    const file: OutputFile = { write: (data) => sink.write(null, data) };
    this.#sideFiles.set(name, file);
    return file;
  }

  end(): void {
    this.#isEnded = true;
    for (const writer of this.#writers) writer.end();
  }

  #checkSideFile(name: string): [base: string, extension: string] {
    const [base = "", extension = ""] = String(name).split(/(?=\.)(.*)/s);
    if (!FILE_NAME.test(base) || !FILE_EXTENSION.test(extension) || this.#named.has(base)) {
      throw new JobError(
        `A side file cannot be called "${excerpt(String(name))}". Use a name such as "model.json": ` +
          'letters, digits, - and _, and not "part", "part-…" or the name of an output.',
      );
    }
    if (this.#sideFiles.size < FILES_MAX) return [base, extension];
    throw new JobError(`A task may write ${FILES_MAX} side files. Use more reducers, or fewer files.`);
  }

  #sinkFor(open: () => PairWriter): PairSink {
    let writer: PairWriter | undefined;
    const sink: PairSink = {
      write: (key, value) => {
        if (this.#isEnded)
          throw new JobError(
            "A file was written to after its task had ended. Get it from each task's own context, and await every promise.",
          );
        if (!writer) {
          writer = open();
          this.#writers.push(writer);
          this.#attempt.count(FURTHER_FILES_COUNTER, 1);
        }
        writer.write(key, value);
      },
    };
    return this.#attempt.guard?.stage?.inFrontOf(sink) ?? sink;
  }
}

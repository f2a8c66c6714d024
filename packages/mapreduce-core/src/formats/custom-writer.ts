import { isPromise } from "node:util/types";
import { JobError } from "../errors.js";
import type { OutputFile, OutputFormat } from "../job/outputs.js";
import { BufferedWriter, type Drain } from "./pair-writer.js";
import { writeData } from "./side-file-writer.js";

/** Runs a format that the job defines. */
export class CustomWriter extends BufferedWriter {
  private readonly format: ReturnType<OutputFormat<unknown, unknown>["open"]>;

  constructor(drain: Drain, format: OutputFormat<unknown, unknown>) {
    super(drain);
    const file: OutputFile = { write: (data) => writeData(this.out, data) };
    this.format = synchronous(format.open(file));
    this.keep();
  }

  write(key: unknown, value: unknown): void {
    this.startPair();
    synchronous(this.format.write(key, value));
    this.endPair();
  }

  override end(): void {
    this.startPair();
    synchronous(this.format.end?.());
    this.keep();
    super.end();
  }
}

/** What came after an `await` would miss its place in the file. */
function synchronous<T>(result: T): T {
  if (!isPromise(result)) return result;
  throw new JobError(
    "An output format's functions cannot be async, since emit does not wait. Remove the async.",
  );
}

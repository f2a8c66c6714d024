import { Collector } from "../collect/collector.js";
import { LineTooLongError } from "../formats/line-blocks.js";
import { LINE_FORMATS, type LineFormat, NO_RECORD, type Utf8Sink } from "../formats/line-formats.js";
import type { Lines } from "../formats/lines.js";
import type { Context } from "../job/context.js";
import type { Key, Value } from "../job/data.js";
import type { FilePiece } from "../manifest.js";
import type { RunFile } from "../runs/run-file.js";
import type { Attempt } from "./attempt.js";
import { TaskFailure } from "./failure.js";
import { MapInput } from "./map-input.js";
import type { Reporter } from "./reporter.js";
import { TaskOutput } from "./task-output.js";
import { isThenable, type PairSink, UserContext } from "./user-context.js";

/** Returns the checksum of the map's output. */
export async function runMapTask(attempt: Attempt): Promise<number> {
  const { order } = attempt;
  if (order.reducers === 0) {
    const output = new TaskOutput(attempt);
    await new Mapper(attempt, output.text).run();
    await output.close();
    attempt.count("MAP_OUTPUT_RECORDS", output.text.pairs);
    return 0;
  }
  const collector = new Collector({
    ...attempt.mergeOptions(order.reducers),
    memory: attempt.sortMemory(),
    spillInBackground(spillOrder) {
      attempt.helper().send({ kind: "spill", order: spillOrder });
      return () => attempt.helper().waitForReply() as RunFile;
    },
  });
  await new Mapper(attempt, collector, collector).run();
  const { bytes, checksum } = await collector.finish(order.mapOutputPath);
  attempt.count("MAP_OUTPUT_RECORDS", collector.pairs);
  attempt.count("MAP_OUTPUT_MATERIALIZED_BYTES", bytes);
  attempt.count("SPILLS", Math.max(1, collector.spills));
  return checksum;
}

function emitAsItIs(record: unknown, { emit }: Context<Key, Value>): void {
  if (Array.isArray(record) && record.length === 2) emit(record[0], record[1]);
  else emit(record as Key);
}

/** Feeds a split's records to the job's `map`. */
class Mapper {
  private records = 0;
  private readonly attempt: Attempt;
  private readonly reporter: Reporter;
  private readonly input: MapInput;
  private readonly format: LineFormat;
  private readonly context: UserContext;
  private readonly map: (record: unknown, context: Context<Key, Value>) => unknown;
  /** Set if lines may go to it undecoded. */
  private readonly utf8Sink: Utf8Sink | undefined;

  constructor(attempt: Attempt, sink: PairSink, utf8Sink?: Utf8Sink) {
    const { job, manifest, connections } = attempt;
    this.attempt = attempt;
    this.reporter = attempt.reporter;
    this.input = new MapInput({
      fileSystems: connections.fileSystems,
      encoding: job.input?.encoding,
      recordBytesMax: manifest.settings.recordBytesMax,
    });
    this.format = LINE_FORMATS[job.input?.format ?? "text"]();
    this.context = new UserContext(attempt, sink, this.input);
    this.map = job.map ?? emitAsItIs;
    this.utf8Sink = !job.map && this.format.copy ? utf8Sink : undefined;
  }

  async run(): Promise<void> {
    const { attempt, input } = this;
    const pieces = attempt.manifest.splits[attempt.order.task.index]!;
    const splitBytes = pieces.reduce((sum, { start, end }) => sum + end - start, 0);
    this.reporter.measure = () => input.bytesRead / splitBytes;
    await this.context.around(async () => {
      for (const piece of pieces) await this.mapPiece(piece);
    });
    attempt.count("MAP_INPUT_RECORDS", this.records);
    attempt.count("MAP_INPUT_BYTES", splitBytes);
  }

  private async mapPiece(piece: FilePiece): Promise<void> {
    try {
      for await (const lines of this.input.blocks(piece)) await this.mapBlock(piece, lines);
    } catch (error) {
      const position = error instanceof LineTooLongError ? `${piece.name}, byte ${error.offset}` : piece.name;
      const isBadFile = error instanceof LineTooLongError || (error as Error).name === "JobError";
      throw TaskFailure.of(error, { where: `reading ${position}`, culprit: isBadFile ? position : "" });
    }
  }

  private async mapBlock(piece: FilePiece, lines: Lines): Promise<void> {
    try {
      if (this.utf8Sink && lines.isUtf8()) this.copyLines(lines, this.utf8Sink);
      else for (let pending = this.mapLines(lines); pending; pending = this.mapLines(lines)) await pending;
    } catch (error) {
      const position = await this.input.describe(piece, lines.offset());
      throw TaskFailure.of(error, { where: `at ${position}:`, record: lines.lossyText(), culprit: position });
    }
  }

  /** Stops at the first call that returns a promise, and hands that back. */
  private mapLines(lines: Lines): PromiseLike<unknown> | undefined {
    const { format, map, context, reporter } = this;
    while (lines.next()) {
      reporter.tick();
      const record = format.read(lines);
      if (record === NO_RECORD) continue;
      this.records++;
      const result = map(record, context);
      if (isThenable(result)) return result;
    }
    return undefined;
  }

  private copyLines(lines: Lines, sink: Utf8Sink): void {
    const copy = this.format.copy!;
    while (lines.next()) {
      this.records++;
      copy(lines, sink);
    }
  }
}

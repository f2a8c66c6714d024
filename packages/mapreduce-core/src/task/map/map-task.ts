import type { CallGuard } from "../../bad-records/call-guard.js";
import { RecordSubject } from "../../bad-records/subjects.js";
import type { Records, Utf8Sink } from "../../formats/record-reader.js";
import type { Context } from "../../job/context.js";
import type { Key, Value } from "../../job/data.js";
import type { FilePiece } from "../../manifest.js";
import type { Attempt } from "../attempt.js";
import { countFileBytes } from "../attempt-counters.js";
import { TaskFailure } from "../failure.js";
import { TaskOutput } from "../output/task-output.js";
import type { Reporter } from "../reporter.js";
import { isThenable, type PairSink, UserContext } from "../user-code/user-context.js";
import { emitAsItIs } from "../user-code/with-emit.js";
import { MapInput } from "./map-input.js";
import { countMapOutput, openCollector } from "./map-output.js";

/** Returns the checksum of the map's output. */
export async function runMapTask(attempt: Attempt): Promise<number> {
  const { order } = attempt;
  if (order.reducers === 0) {
    const output = await TaskOutput.open(attempt);
    await new Mapper(attempt, output.writer).run();
    output.end();
    attempt.count("MAP_OUTPUT_RECORDS", output.writer.pairs);
    return 0;
  }
  const collector = openCollector(attempt);
  await new Mapper(attempt, collector, collector).run();
  return countMapOutput(attempt, collector, await collector.finish(order.mapOutputPath));
}

/** Feeds a split's records to the job's `map`. */
export class Mapper {
  private records = 0;
  private readonly attempt: Attempt;
  private readonly reporter: Reporter;
  private readonly input: MapInput;
  private readonly context: UserContext;
  private readonly map: (record: unknown, context: Context<Key, Value>) => unknown;
  /** Set if records may go to it undecoded. */
  private readonly utf8Sink: Utf8Sink | undefined;

  constructor(attempt: Attempt, sink: PairSink, utf8Sink?: Utf8Sink, outer?: UserContext) {
    const { job, manifest, connections } = attempt;
    this.attempt = attempt;
    this.reporter = attempt.reporter;
    this.input = new MapInput({
      fileSystems: connections.fileSystems,
      input: job.input,
      recordBytesMax: manifest.settings.recordBytesMax,
    });
    this.context = new UserContext(attempt, sink, this.input, outer);
    this.map = job.map ?? emitAsItIs;
    this.utf8Sink = job.map || attempt.guard ? undefined : utf8Sink;
  }

  async run(pieces = this.attempt.manifest.splits[this.attempt.order.task.index]!): Promise<void> {
    const { attempt, input } = this;
    const splitBytes = pieces.reduce((sum, { start, end }) => sum + end - start, 0);
    this.reporter.measure = () => input.bytesRead / Math.max(1, splitBytes);
    await this.context.around(async () => {
      for (const piece of pieces) await this.mapPiece(piece);
    });
    attempt.count("MAP_INPUT_RECORDS", this.records);
    attempt.count("MAP_INPUT_BYTES", splitBytes);
  }

  private async mapPiece(piece: FilePiece): Promise<void> {
    try {
      for await (const records of this.input.blocks(piece)) await this.mapBlock(piece, records);
    } catch (error) {
      const isBadFile = (error as Error).name === "JobError";
      throw TaskFailure.of(error, { where: `reading ${piece.name}`, culprit: isBadFile ? piece.name : "" });
    }
    countFileBytes(this.attempt.counters, piece.location, "READ", piece.end - piece.start);
  }

  private async mapBlock(piece: FilePiece, records: Records): Promise<void> {
    const { guard, manifest } = this.attempt;
    const subject = new RecordSubject(records, piece, manifest);
    const goOn = guard ? () => this.mapGuarded(subject, guard) : () => this.mapRecords(records);
    try {
      if (this.utf8Sink && records.copy) this.copyRecords(records, this.utf8Sink);
      else for (let pending = goOn(); pending; pending = goOn()) await pending;
    } catch (error) {
      const position = await this.input.describe(piece, records.offset());
      throw TaskFailure.of(error, subject.circumstances(position));
    }
  }

  /** Stops at the first call that returns a promise, and hands that back. */
  private mapRecords(records: Records): PromiseLike<unknown> | undefined {
    const { map, context, reporter } = this;
    while (records.next()) {
      reporter.tick();
      this.records++;
      const result = map(records.read(), context);
      if (isThenable(result)) return result;
    }
    return undefined;
  }

  private mapGuarded(subject: RecordSubject, guard: CallGuard): PromiseLike<unknown> | undefined {
    const { map, context, reporter } = this;
    const { records } = subject;
    const mapRecord = (): unknown => map(records.read(), context);
    while (records.next()) {
      reporter.tick();
      this.records++;
      const result = guard.call(subject, mapRecord);
      if (isThenable(result)) return result;
    }
    return undefined;
  }

  private copyRecords(records: Records, sink: Utf8Sink): void {
    while (records.next()) {
      this.records++;
      records.copy!(sink);
    }
  }
}

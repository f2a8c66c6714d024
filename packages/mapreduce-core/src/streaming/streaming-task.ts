import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Collector } from "../collect/collector.js";
import type { FilePiece } from "../manifest.js";
import type { Groups } from "../records/groups.js";
import { withMerge } from "../runs/run.js";
import { findPartition, type RunFile } from "../runs/run-file.js";
import type { Attempt } from "../task/attempt.js";
import { TaskFailure } from "../task/failure.js";
import { countMapOutput, openCollector } from "../task/map/map-output.js";
import { TaskOutput } from "../task/output/task-output.js";
import { fetchMapOutputs, readMerged } from "../task/reduce/reduce-task.js";
import { EngineSink, GroupsFeed } from "./engine-pairs.js";
import type { BytePairSink } from "./pairs.js";
import { ShuffleKeys } from "./shuffle-keys.js";
import { splitFeed } from "./split-feed.js";
import { joinPieces } from "./splits.js";
import { stageOf } from "./stages.js";
import type { Step, StreamingJob } from "./streaming-job.js";

type Produce = (sink: BytePairSink) => Promise<void>;

/** One attempt at a task of a Streaming job: scripts around the engine's own sort, shuffle and output. */
export class StreamingTask {
  readonly #attempt: Attempt;
  readonly #job: StreamingJob;
  readonly #keys: ShuffleKeys;

  constructor(attempt: Attempt, job: StreamingJob) {
    this.#attempt = attempt;
    this.#job = job;
    this.#keys = new ShuffleKeys(job);
  }

  /** Returns the checksum of a map's output. */
  async run(): Promise<number> {
    const { order, manifest } = this.#attempt;
    if (order.task.kind === "reduce") {
      await this.#writePart("REDUCE_OUTPUT_RECORDS", (sink) => this.#reduce(sink));
      return 0;
    }
    const piece = joinPieces(manifest.splits[order.task.index]!);
    try {
      return await this.#map(piece);
    } catch (error) {
      throw TaskFailure.of(error, {
        where: `on the split ${piece.name}:${piece.start}+${piece.end - piece.start}`,
      });
    }
  }

  async #map(piece: FilePiece): Promise<number> {
    const attempt = this.#attempt;
    const { mapper, combiner, ignoreKey } = this.#job;
    const feed = splitFeed(attempt, piece, mapper === "identity" || !ignoreKey);
    const map: Produce = (sink) => stageOf("mapper", mapper, this.#job, attempt)(feed, sink);
    if (attempt.order.reducers === 0) {
      await this.#writePart("MAP_OUTPUT_RECORDS", map);
      return 0;
    }
    const mapped = await this.#collect(map, combiner ? 1 : attempt.order.reducers);
    const file = await (combiner
      ? this.#combine(combiner, mapped)
      : mapped.finish(attempt.order.mapOutputPath));
    return countMapOutput(attempt, mapped, file);
  }

  async #collect(produce: Produce, partitions: number): Promise<Collector> {
    const keys = this.#keys;
    const collector = openCollector(this.#attempt, {
      partitions,
      keyOrder: { partitioner: keys.partition.bind(keys) },
    });
    await produce(new EngineSink(collector, keys));
    return collector;
  }

  /** One process takes the whole map's output. What it writes is sorted anew, so it may change keys. */
  async #combine(combiner: Step, mapped: Collector): Promise<RunFile> {
    const attempt = this.#attempt;
    const { path } = await mapped.finish(join(attempt.order.scratchFolder, "uncombined"));
    const stage = stageOf("combiner", combiner, this.#job, attempt);
    const combined = await withMerge([findPartition(path, 0)], (groups) =>
      this.#collect(
        (output) => stage((input) => this.#feedOf(groups).feed(input), output),
        attempt.order.reducers,
      ),
    );
    rmSync(path);
    const file = await combined.finish(attempt.order.mapOutputPath);
    attempt.count("COMBINE_INPUT_RECORDS", mapped.pairs);
    attempt.count("COMBINE_OUTPUT_RECORDS", combined.pairs);
    return file;
  }

  async #reduce(output: BytePairSink): Promise<void> {
    const attempt = this.#attempt;
    await readMerged(attempt, await fetchMapOutputs(attempt), async (groups) => {
      const pairs = this.#feedOf(groups);
      await stageOf("reducer", this.#job.reducer, this.#job, attempt)((input) => pairs.feed(input), output);
      attempt.count("REDUCE_INPUT_GROUPS", pairs.keyCount);
      attempt.count("REDUCE_INPUT_RECORDS", groups.valuesTaken);
    });
  }

  #feedOf(groups: Groups): GroupsFeed {
    return new GroupsFeed(groups, this.#keys, () => this.#attempt.reporter.progressed());
  }

  async #writePart(counter: string, produce: Produce): Promise<void> {
    const attempt = this.#attempt;
    const name = `part-${String(attempt.order.task.index).padStart(5, "0")}`;
    const output = await TaskOutput.open(attempt, { name });
    await produce(new EngineSink(output.writer));
    output.end();
    attempt.count(counter, output.writer.pairs);
  }
}

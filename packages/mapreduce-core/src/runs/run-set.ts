import { rmSync } from "node:fs";
import { join } from "node:path";
import type { KeyOrder } from "../records/key-order.js";
import type { Merge } from "./merge.js";
import { cheapestMerge, neighbourhoods, nextMergeWidth, type Span } from "./merge-plan.js";
import { type Run, withMerge } from "./run.js";
import { findPartition, type RunFile, type RunFileOptions, RunFileWriter } from "./run-file.js";

export interface RunSetOptions extends RunFileOptions {
  /** Where merged runs go. */
  readonly folder: string;
  readonly partitions: number;
  /** The most runs that one merge reads. */
  readonly factor: number;
  readonly keyOrder?: KeyOrder | undefined;
}

interface Member extends Span {
  readonly inMemory: boolean;
  /** Not known of a run that was written elsewhere. */
  readonly pairs?: number;
  /** A file to delete once it has been merged. */
  readonly scratchPath?: string;
  partition(index: number): Run;
}

/** Runs from numbered sources, added in any order and merged so that values keep the sources' order. */
export class RunSet {
  /** How many runs have been merged into larger ones. */
  runsMerged = 0;
  /** In the files that were added, and in those merged from them. */
  pairsInFiles = 0;
  readonly #options: RunSetOptions;
  #members: Member[] = [];
  #filesWritten = 0;

  constructor(options: RunSetOptions) {
    this.#options = options;
  }

  /** Adds the only partition of a source. A file that is not `scratch` belongs to someone else. */
  addRun(source: number, run: Run, scratch = false): void {
    this.#members.push({
      first: source,
      last: source,
      bytes: run.bytes,
      inMemory: "chunks" in run,
      ...(scratch && "path" in run && { scratchPath: run.path }),
      partition: () => run,
    });
  }

  /** Adds a file with every partition, and takes it over. */
  addFile({ path, bytes, pairs }: RunFile, first: number, last = first): void {
    const partition = (index: number): Run => findPartition(path, index);
    this.#members.push({ first, last, bytes, pairs, inMemory: false, scratchPath: path, partition });
    this.pairsInFiles += pairs;
  }

  async moveMemoryToDisk(): Promise<void> {
    const inMemory = this.#inOrder().filter((member) => member.inMemory);
    for (const stretch of neighbourhoods(inMemory)) {
      while (stretch.length > 0) await this.#replace(stretch.splice(0, this.#options.factor));
    }
  }

  /** Does early, while more runs are on their way, a merge that would be needed in the end anyway. */
  async mergeAhead(): Promise<void> {
    const { factor } = this.#options;
    if (this.#members.length < 2 * factor) return;
    const unmerged = this.#inOrder().filter((member) => member.first === member.last && !member.inMemory);
    const members = cheapestMerge(unmerged, factor);
    if (members) await this.#replace(members);
  }

  /** Merges until one last merge can read what is left. Every source must have been added. */
  async narrow(): Promise<void> {
    const { factor } = this.#options;
    while (this.#members.length > factor) {
      await this.#replace(cheapestMerge(this.#inOrder(), nextMergeWidth(this.#members.length, factor))!);
    }
  }

  runs(partition: number): Run[] {
    return runsOf(this.#inOrder(), partition);
  }

  /** Lends `use` the last merge of a set with one partition. Every source must have been added. */
  async read<Result>(use: (merge: Merge) => Result | Promise<Result>): Promise<Result> {
    await this.narrow();
    return withMerge(this.runs(0), use, this.#options.keyOrder?.comparer);
  }

  async mergeAllInto(path: string): Promise<RunFile> {
    await this.narrow();
    return this.#merge(this.#inOrder(), path);
  }

  #inOrder(): readonly Member[] {
    return this.#members.sort((a, b) => a.first - b.first);
  }

  async #replace(members: readonly Member[]): Promise<void> {
    const file = await this.#merge(members, join(this.#options.folder, `merged-${this.#filesWritten++}`));
    const replaced = new Set(members);
    this.#members = this.#members.filter((member) => !replaced.has(member));
    this.addFile(file, members[0]!.first, members.at(-1)!.last);
  }

  async #merge(members: readonly Member[], path: string): Promise<RunFile> {
    const merged = [...members];
    const writer = new RunFileWriter(path, this.#options);
    try {
      for (let partition = 0; partition < this.#options.partitions; partition++) {
        await withMerge(
          runsOf(merged, partition),
          (groups) => writer.writePartition(groups),
          this.#options.keyOrder?.comparer,
        );
      }
      for (const { scratchPath } of merged) if (scratchPath) rmSync(scratchPath);
      this.runsMerged += merged.length;
      return writer.finish(merged.reduce((sum, { pairs = 0 }) => sum + pairs, 0));
    } finally {
      writer.close();
    }
  }
}

function runsOf(members: readonly Member[], partition: number): Run[] {
  return members.map((member) => member.partition(partition)).filter((run) => run.bytes > 0);
}

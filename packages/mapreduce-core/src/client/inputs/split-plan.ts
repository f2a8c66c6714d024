import type { BlockLocation } from "@tusker/filesystem";
import { JobError } from "../../errors.js";
import { codecOfFile } from "../../formats/codecs/codecs.js";
import type { SplitSummary } from "../../generated/job.js";
import { DEFAULT_JOB_TRACKER_SETTINGS } from "../../job-tracker/settings.js";
import type { FilePiece } from "../../manifest.js";
import type { InputFile } from "./input-files.js";

const MB = 1 << 20;
/** Below this, a second process takes longer to warm up than it saves. */
const SPLIT_BYTES_MIN = 2 * MB;
const SPLIT_BYTES_MAX = 128 * MB;
const REDUCER_INPUT_BYTES_MIN = 8 * MB;
/** What opening a file costs, in the bytes that could have been mapped meanwhile. */
const OPEN_COST_BYTES = 16 << 10;
const CODEC_EXPANSION = 4;
/** A split takes up to this much more, so as not to leave a sliver for another. */
const SLOP = 0.1;
export const SPLITS_MAX = DEFAULT_JOB_TRACKER_SETTINGS.tasksPerJobMax;

export interface Split {
  readonly pieces: FilePiece[];
  readonly summary: SplitSummary;
}

export interface PlanOptions {
  /** With `false`, no split spans files, and an empty file has one. */
  readonly packs?: boolean;
}

/** The work in `files`, in bytes of plain text. */
export function workBytes(files: readonly InputFile[]): number {
  return files.reduce(
    (sum, file) => sum + OPEN_COST_BYTES + file.size * (codecOfFile(file.name) ? CODEC_EXPANSION : 1),
    0,
  );
}

/** The size at which the maps fill `slots` in whole, equal waves. */
export function evenSplitBytes(work: number, slots: number): number {
  const waves = Math.max(1, Math.ceil(work / (slots * SPLIT_BYTES_MAX)));
  return Math.max(SPLIT_BYTES_MIN, Math.ceil(work / (slots * waves)));
}

export function reducersFor(work: number, slots: number): number {
  return Math.max(1, Math.min(slots, Math.ceil(work / REDUCER_INPUT_BYTES_MIN)));
}

/** Cuts large files and packs small ones. Splits follow input order, which is how values keep it. */
export function planSplits(
  files: readonly InputFile[],
  splitBytes: number,
  { packs = true }: PlanOptions = {},
): Split[] {
  const splits: Split[] = [];
  let filledBytes = Infinity;
  let largestPieceBytes = 0;

  function startSplit(): void {
    if (splits.length === SPLITS_MAX) {
      throw new JobError(
        `A job may have ${SPLITS_MAX} tasks, and this input needs more. Raise the split size, or the lines for each map.`,
      );
    }
    splits.push({ pieces: [], summary: { bytes: 0, nodes: [], racks: [] } });
    filledBytes = 0;
    largestPieceBytes = 0;
  }

  function addPiece(
    { location, name, size, version }: InputFile,
    start: number,
    end: number,
    block?: BlockLocation,
  ): void {
    const { pieces, summary } = splits.at(-1)!;
    pieces.push({ location, name, size, start, end, ...(version && { version }) });
    summary.bytes += end - start;
    if (!block || end - start <= largestPieceBytes) return;
    largestPieceBytes = end - start;
    summary.nodes = block.replicas.map(({ node }) => node);
    summary.racks = block.replicas.map(({ rack }) => rack);
  }

  for (const file of files) {
    if (!packs) filledBytes = Infinity;
    if (file.starts) {
      for (const [i, start] of file.starts.entries()) {
        startSplit();
        addPiece(
          file,
          start,
          file.starts[i + 1] ?? file.size,
          file.blocks.findLast(({ offset }) => offset <= start),
        );
      }
      filledBytes = Infinity;
      continue;
    }
    if (file.size === 0 && packs && !file.isWhole) continue;
    if (file.size === 0 || file.isWhole || codecOfFile(file.name)) {
      const work = workBytes([file]);
      if (filledBytes + work / 2 > splitBytes) startSplit();
      addPiece(file, 0, file.size, file.blocks[0]);
      filledBytes += work;
      continue;
    }
    for (const block of file.blocks.length > 0 ? file.blocks : [undefined]) {
      const blockEnd = block ? Math.min(file.size, block.offset + block.length) : file.size;
      // A split that reached into another block would be local to no node.
      if (block && block.length > SLOP * splitBytes && filledBytes >= splitBytes / 2) filledBytes = Infinity;
      for (let start = block?.offset ?? 0; start < blockEnd; ) {
        if (filledBytes >= splitBytes) startSplit();
        const room = splitBytes - filledBytes;
        const end = blockEnd - start <= room + SLOP * splitBytes ? blockEnd : start + room;
        addPiece(file, start, end, block);
        filledBytes += end - start;
        start = end;
      }
    }
    filledBytes += OPEN_COST_BYTES;
  }
  return splits;
}

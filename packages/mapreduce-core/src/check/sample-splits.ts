import type { Split } from "../client/inputs/split-plan.js";
import type { FilePiece } from "../manifest.js";

/** Enough to see how files differ, and few enough that each gives many records. */
const FILES_MAX = 100;

export interface SamplePlan {
  /** `Infinity` takes every record of every file. */
  readonly recordsMax: number;
  /** How many the sample turned out to have. Needed for more than one map. */
  readonly records: number;
  readonly maps: number;
}

/**
 * Cuts a sample, the first records of files spread over the input, into splits of about equal length.
 * The cuts fall between records and not bytes, so even a tiny or a compressed file is shared out.
 */
export function sampleSplits(splits: readonly Split[], { recordsMax, records, maps }: SamplePlan): Split[] {
  const wholeFiles = splits
    .flatMap(({ pieces }) => pieces)
    .filter(({ start }) => start === 0)
    .map((piece) => ({ ...piece, end: piece.size }));
  const files =
    recordsMax === Infinity
      ? wholeFiles
      : bySource(wholeFiles).flatMap((all) => spreadOver(all, Math.min(FILES_MAX, recordsMax)));
  // The manifest is JSON, which has no infinity.
  const perFileMax = Math.min(Number.MAX_SAFE_INTEGER, Math.max(1, Math.floor(recordsMax / files.length)));
  // Only the total is known, so files are taken to be of one length, and the last cut of each is open.
  const perFile = Math.max(1, Math.ceil(records / files.length));
  const cut = (map: number): number => Math.floor((map * perFile * files.length) / maps);

  return Array.from({ length: maps }, (_, map) =>
    files.flatMap((file, i): FilePiece[] => {
      const from = Math.max(0, cut(map) - i * perFile);
      const to = Math.min(perFile, cut(map + 1) - i * perFile);
      return from < to ? [{ ...file, records: { from, to: to === perFile ? perFileMax : to } }] : [];
    }),
  )
    .flatMap(bySource)
    .map((pieces) => ({ pieces, summary: { bytes: 0, nodes: [], racks: [] } }));
}

/** For a map-side join, whose parts must stay together: the first records of each. */
export function headsOf(splits: readonly Split[], recordsMax: number): Split[] {
  const to = Math.ceil(recordsMax / splits.flatMap(({ pieces }) => pieces).length);
  return splits.map((split) => ({
    ...split,
    pieces: split.pieces.map((piece) => ({ ...piece, records: { from: 0, to } })),
  }));
}

/** A map reads only one of a job's named inputs. */
function bySource(pieces: readonly FilePiece[]): FilePiece[][] {
  const sources = new Set(pieces.map(({ source }) => source));
  return [...sources].map((name) => pieces.filter(({ source }) => source === name));
}

function spreadOver<Item>(items: readonly Item[], countMax: number): Item[] {
  const count = Math.min(countMax, items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]!);
}

import type { Sampling } from "../../order/sampling-job.js";
import { scramble } from "../../order/scramble.js";
import type { InputFile } from "./input-files.js";
import { type Split, workBytes } from "./split-plan.js";

const WINDOW_BYTES_MIN = 16 << 10;
/** Well below the most splits that a job may have, since windows are planned as splits. */
const WINDOWS_MAX = 50_000;
/** Sorted input gives a window only one place in the order, so each part needs several. */
const WINDOWS_PER_PART = 16;
const WINDOWS_READ_MIN = 256;
const MAP_BYTES = 32 << 20;
const KEYS_PER_PART = 200;
const KEYS_MIN = 10_000;
const KEYS_MAX = 1_000_000;

export interface SamplePlan {
  readonly splits: readonly Split[];
  readonly sampling: Sampling;
}

/**
 * Chooses the windows of the input whose keys stand for all. Only the files' sizes have a say,
 * and neither the cluster nor its blocks, so the same input gives the same parts everywhere.
 */
export function planSample(
  files: readonly InputFile[],
  parts: number,
  split: (files: readonly InputFile[], splitBytes: number) => Split[],
): SamplePlan {
  const windowBytes = Math.max(WINDOW_BYTES_MIN, Math.ceil(workBytes(files) / WINDOWS_MAX));
  const windows = split(
    files.map((file) => ({ ...file, blocks: [] })),
    windowBytes,
  );
  const splits = pack(spreadOver(windows, Math.max(WINDOWS_READ_MIN, WINDOWS_PER_PART * parts)));
  const keys = Math.min(KEYS_MAX, Math.max(KEYS_MIN, KEYS_PER_PART * parts));
  return { splits, sampling: { parts, keysPerMap: Math.ceil(keys / Math.max(1, splits.length)) } };
}

/** One from each of `count` equal stretches, at no fixed step that the input might share. */
function spreadOver<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  const startOf = (stretch: number): number => Math.floor((stretch * items.length) / count);
  return Array.from(
    { length: count },
    (_, i) => items[startOf(i) + Math.floor(scramble(i) * (startOf(i + 1) - startOf(i)))]!,
  );
}

function pack(windows: readonly Split[]): Split[] {
  const splits: Split[] = [];
  const sourceOf = ({ pieces }: Split): string | undefined => pieces[0]?.source;
  for (const window of windows) {
    let last = splits.at(-1);
    if (!last || last.summary.bytes >= MAP_BYTES || sourceOf(last) !== sourceOf(window)) {
      last = { pieces: [], summary: { bytes: 0, nodes: [], racks: [] } };
      splits.push(last);
    }
    for (const piece of window.pieces) last.pieces.push(piece);
    last.summary.bytes += window.summary.bytes;
  }
  return splits;
}

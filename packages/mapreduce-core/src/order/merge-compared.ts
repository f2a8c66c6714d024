import { join } from "node:path";
import { AFTER_ALL_KEYS } from "../formats/text/keyed-text.js";
import type { Job } from "../job/define-job.js";
import type { Comparer } from "../records/key-order.js";
import type { FileRun } from "../runs/run.js";
import { RunSet } from "../runs/run-set.js";
import { DEFAULT_JOB_SETTINGS } from "../settings.js";
import { keyOrderOf } from "./job-order.js";

/** Keyed parts as one set of runs, ready to be merged. */
export function partsAsRuns(parts: readonly FileRun[], folder: string, comparer?: Comparer): RunSet {
  const { mergeFactor: factor } = DEFAULT_JOB_SETTINGS;
  const runs = new RunSet({ folder, partitions: 1, factor, compress: false, keyOrder: { comparer } });
  for (const [i, part] of parts.entries()) runs.addRun(i, part);
  return runs;
}

/** Merges the keyed parts of a job that has `compare` into one run. For a process that has loaded the job. */
export async function mergeCompared(job: Job, parts: readonly FileRun[], folder: string): Promise<FileRun> {
  const runs = partsAsRuns(parts, folder, withOuterKeys(keyOrderOf(job).comparer!));
  const { path, bytes } = await runs.mergeAllInto(join(folder, "result"));
  return { path, start: 0, bytes };
}

interface Placed {
  /** Below 0 for the text of `setup`, and above for that of `cleanup`, which has no key. */
  readonly place: number;
  readonly key?: unknown;
}

function withOuterKeys(comparer: Comparer): Comparer<Placed> {
  const afterAllTag = AFTER_ALL_KEYS.keys.view.getUint8(0);
  return {
    decode(keys, start, end) {
      if (start === end) return { place: -1 };
      if (keys.view.getUint8(start) === afterAllTag) return { place: 1 };
      return { place: 0, key: comparer.decode(keys, start, end) };
    },
    compare: (a, b) => (a.place === 0 && b.place === 0 ? comparer.compare(a.key, b.key) : a.place - b.place),
  };
}

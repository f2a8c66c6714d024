/** A job's inputs, named or not, from the request's words to splits. */
import { JobError } from "../../errors.js";
import { bindInputs } from "../../joins/bind-inputs.js";
import { presortedSplits } from "../../joins/presorted-splits.js";
import type { PreparedJob } from "../prepare/prepare-job.js";
import { shapeFiles } from "./file-shapes.js";
import type { InputFile } from "./input-files.js";
import { planSplits, type Split } from "./split-plan.js";
import type { Staging } from "./stage-files.js";
import { findInputs } from "./standard-input.js";

export async function findJobInputs(
  { layout }: PreparedJob,
  given: readonly string[],
  staging: Staging,
): Promise<InputFile[]> {
  const find = async (paths: readonly string[], source = ""): Promise<InputFile[]> =>
    shapeFiles(staging.fileSystems, await findInputs(paths, staging), layout?.inputShapes[source]);
  if (!layout?.inputNames.length) return find(given);
  const bound = [...bindInputs(layout.inputNames, given)];
  if (bound.filter(([, paths]) => paths.includes("-")).length > 1) {
    throw new JobError("Only one of a job's inputs can be standard input. Save it to a file.");
  }
  const files: InputFile[] = [];
  for (const [source, paths] of bound) {
    for (const file of await find(paths, source)) files.push({ ...file, source });
  }
  return files;
}

/** A map has one format and one `map`, so no split spans two inputs, except in a presorted job. */
export function planJobSplits(
  { layout }: PreparedJob,
  files: readonly InputFile[],
  splitBytes: number,
): Split[] {
  if (!layout?.inputNames.length) return planSplits(files, splitBytes);
  if (layout.presorted) return presortedSplits(layout.inputNames, files);
  return layout.inputNames.flatMap((source) =>
    planSplits(
      files.filter((file) => file.source === source),
      splitBytes,
    ).map(({ pieces, summary }) => ({ pieces: pieces.map((piece) => ({ ...piece, source })), summary })),
  );
}

export function settleReducers({ layout }: PreparedJob, wanted: number): number {
  if (layout?.presorted) return 0;
  if (wanted > 0 || !layout?.isJoin) return wanted;
  throw new JobError(
    "A join needs reducers, unless its inputs are sorted and partitioned alike and it says presorted: true.",
  );
}

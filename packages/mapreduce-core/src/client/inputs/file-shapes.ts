import { posix } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import { JobError } from "../../errors.js";
import type { InputShape } from "../../formats/input-shape.js";
import { pieceSource } from "../../formats/piece-source.js";
import { LineReader, TextRecords } from "../../formats/text/line-formats.js";
import { openText } from "../../formats/text/text-file.js";
import type { InputFile } from "./input-files.js";
import { SPLITS_MAX } from "./split-plan.js";

/** A longer line still counts as one, and is not held. */
const LINE_COUNTING = { recordBytesMax: 1 << 20 };

/** Marks on each file how its format lets it be split. */
export async function shapeFiles(
  fileSystems: FileSystems,
  files: InputFile[],
  shape: InputShape | undefined,
): Promise<InputFile[]> {
  if (!shape) return files;
  if (shape.kind === "whole") return files.map((file) => ({ ...file, isWhole: true }));
  if (shape.kind === "sequenceFiles") return withoutIndexes(files);
  const shaped: InputFile[] = [];
  for (const file of files) shaped.push({ ...file, starts: await lineStarts(fileSystems, file, shape) });
  return shaped;
}

/** A MapFile is a folder of two SequenceFiles, of which only `data` holds pairs. */
function withoutIndexes(files: readonly InputFile[]): InputFile[] {
  const names = new Set(files.map(({ name }) => name));
  return files.filter(
    ({ name }) => posix.basename(name) !== "index" || !names.has(name.replace(/index$/, "data")),
  );
}

/** Where the first line of each split starts. */
async function lineStarts(
  fileSystems: FileSystems,
  file: InputFile,
  shape: Extract<InputShape, { kind: "lines" }>,
): Promise<number[]> {
  const source = pieceSource(fileSystems, { ...file, start: 0, end: file.size });
  if (!(await openText(source.within(1, 1), shape)))
    throw new JobError(
      `${file.name} is compressed or UTF-16, so it cannot be split by lines. Save it as plain UTF-8.`,
    );
  const starts: number[] = [];
  let line = 0;
  for await (const lines of new LineReader(new TextRecords(), shape, LINE_COUNTING).blocks(source)) {
    while (lines.next())
      if (line++ % shape.lines === 0) starts.push(starts.length === 0 ? 0 : lines.offset());
    // The plan will be refused.
    if (starts.length > SPLITS_MAX) break;
  }
  return starts;
}

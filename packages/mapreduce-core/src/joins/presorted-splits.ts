import type { InputFile } from "../client/inputs/input-files.js";
import type { Split } from "../client/inputs/split-plan.js";
import { JobError } from "../errors.js";

/** A split for each part: the file in that place of every input, whole. */
export function presortedSplits(names: readonly string[], files: readonly InputFile[]): Split[] {
  const inputs = names.map((name) => files.filter(({ source }) => source === name));
  if (inputs.some(({ length }) => length !== inputs[0]!.length)) {
    const counts = names.map((name, i) => `"${name}" has ${inputs[i]!.length}`).join(", ");
    throw new JobError(
      `The inputs of a presorted job must have the same number of files, but ${counts}. ` +
        "Write them with the same --reducers. Or remove presorted, and the job partitions them itself.",
    );
  }
  return inputs[0]!.map((_, part) =>
    splitOf(inputs.map((input) => input[part]!).filter(({ size }) => size > 0)),
  );
}

function splitOf(files: readonly InputFile[]): Split {
  const largest = files.toSorted((a, b) => b.size - a.size)[0];
  const replicas = largest?.blocks[0]?.replicas ?? [];
  return {
    pieces: files.map(({ location, name, size, source }) => ({
      location,
      name,
      size,
      source,
      start: 0,
      end: size,
    })),
    summary: {
      bytes: files.reduce((sum, { size }) => sum + size, 0),
      nodes: replicas.map(({ node }) => node),
      racks: replicas.map(({ rack }) => rack),
    },
  };
}

import { JobError } from "../errors.js";
import type { Job } from "../job/define-job.js";
import { defineInput, type Input } from "../job/inputs.js";
import { inputNames } from "../joins/named-inputs.js";
import type { FilePiece } from "../manifest.js";
import type { TestRecords } from "./types.js";

/** Makes a job read arrays in place of files. A piece's offsets are indexes. */
export function overArrays(
  job: Job,
  records: TestRecords,
  maps: number,
): { job: Job; splits: FilePiece[][] } {
  const { inputs } = job;
  if (!inputs) {
    if (!Array.isArray(records))
      throw new JobError("testJob takes an array of records, as map would get them.");
    return { job: { ...job, input: reading(records) }, splits: splitsOf(records, maps) };
  }
  const arrayOf = (name: string): readonly unknown[] => {
    const array: unknown = Reflect.get(Object(records), name);
    if (Array.isArray(array)) return array;
    throw new JobError(`testJob takes an array for each of this job's inputs: { ${name}: […] }`);
  };
  const sources = Object.entries(inputs).map(([name, source]) => [
    name,
    { ...source, input: reading(arrayOf(name)) },
  ]);
  return {
    // Arrays have no parts to match up, and a shuffle gives the same records.
    job: { ...job, inputs: Object.fromEntries(sources), presorted: false },
    splits: inputNames(job).flatMap((name) => splitsOf(arrayOf(name), maps, name)),
  };
}

function reading(records: readonly unknown[]): Input<unknown> {
  return defineInput({
    splittable: true,
    async *read({ start, end }) {
      yield* records.slice(start, end);
    },
  });
}

function splitsOf({ length: size }: readonly unknown[], maps: number, source?: string): FilePiece[][] {
  const count = Math.min(maps, size);
  const cut = (map: number): number => Math.floor((map * size) / count);
  const name = source ?? "records";
  return Array.from({ length: count }, (_, map) => [
    { location: name, name, size, start: cut(map), end: cut(map + 1), ...(source && { source }) },
  ]);
}

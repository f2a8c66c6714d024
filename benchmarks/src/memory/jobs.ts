import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { digestFolder, RecordDigest, writeLines } from "../harness/index.js";
import { generateInput } from "../workloads/inputs.js";

/** A job whose intermediate data is far larger than the memory that it may use. */
export interface LargeJob {
  title: string;
  example: string;
  /** Writes the input, and returns the digest of the right output. */
  prepare(input: string, seed: number): Promise<string>;
}

export const largeJobs = { sort: largeSort, keys: manyKeys };

function largeSort(scale: number): LargeJob {
  const megabytes = Math.ceil(5000 * scale);
  return {
    title: `sort, ${megabytes} MB`,
    example: "sort",
    async prepare(input, seed) {
      await generateInput("sort", megabytes, input, seed);
      return digestFolder(input);
    },
  };
}

/** Every key comes twice, half the input apart, so that the combiner can neither be skipped nor help. */
function manyKeys(scale: number): LargeJob {
  const keyCount = Math.ceil(30e6 * scale);
  return {
    title: `wordcount, ${keyCount.toLocaleString("en")} distinct keys`,
    example: "wordcount",
    async prepare(input, seed) {
      await mkdir(input);
      for (const name of ["first.txt", "second.txt"]) {
        await writeLines(join(input, name), distinctKeys(keyCount, seed));
      }
      const expected = new RecordDigest();
      for (const key of distinctKeys(keyCount, seed)) expected.add(`${key}\t2`);
      return expected.toString();
    },
  };
}

/** Multiplying by an odd number permutes the 32-bit integers: no order, and no repeats. */
function* distinctKeys(count: number, seed: number): Generator<string> {
  for (let index = 0; index < count; index++) yield `key-${Math.imul(seed + index, 0x9e3779b1) >>> 0}`;
}

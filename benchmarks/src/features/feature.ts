import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type CommandLine, writeLines } from "../harness/index.js";
import { Sampler } from "../workloads/sampler.js";

/** A feature, and the plainest job that does the same work without it. */
export interface Feature {
  readonly name: string;
  /** Describes the plain job. */
  readonly against: string;
  /** The suite fails if the feature takes more than this many times as long. */
  readonly ratioMax?: number;
  /** Set if the two jobs do not write the same lines. Otherwise that is checked. */
  readonly outputsDiffer?: boolean;
  /** Runs the feature's job in the place of `tusker run`, given the same arguments. */
  command?(args: readonly string[], output: string): CommandLine;
  /** Writes inputs and jobs, and returns the arguments of `tusker run` for each job, without `-o`. */
  prepare(bench: Bench): Promise<{ readonly feature: string[]; readonly plain: string[] }>;
}

/** An empty folder in which to prepare one feature at one size. */
export class Bench {
  readonly folder: string;
  /** The size that the whole input should have. */
  readonly bytes: number;
  readonly sample: Sampler;
  #jobs = 0;

  constructor(folder: string, bytes: number, seed: number) {
    this.folder = folder;
    this.bytes = bytes;
    this.sample = new Sampler(seed);
  }

  /** Writes lines up to `share` of the input's size, and returns the file's path. */
  async lines(name: string, line: (index: number) => string, share = 1): Promise<string> {
    const path = join(this.folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeLines(path, linesUpTo(share * this.bytes, line));
    return path;
  }

  /** Writes a job that is `expression`, in which the job API is `t`, and returns the file's path. */
  async job(expression: string): Promise<string> {
    const path = join(this.folder, `job-${this.#jobs++}.ts`);
    await writeFile(path, `import * as t from "tusker";\nexport default ${expression};\n`);
    return path;
  }
}

function* linesUpTo(bytesMax: number, line: (index: number) => string): Generator<string> {
  for (let index = 0, bytes = 0; bytes < bytesMax; index++) {
    const text = line(index);
    bytes += Buffer.byteLength(text) + 1;
    yield text;
  }
}

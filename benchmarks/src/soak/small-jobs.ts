import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type RunOptions, runJob } from "tusker";
import { checkoutPath } from "../harness/index.js";

const JOB = checkoutPath("benchmarks/src/soak/job.ts");
const LINES = 100;
/** Long enough for its map to have started, on an idle machine. */
const KILL_AFTER_MS = 300;
const KINDS = [
  ...["plain", "sideFile", "plain", "stored", "failing"],
  ...["plain", "sideFile", "plain", "stored", "killed"],
];

/** Each job cleans up after itself as a user would, so whatever stays is the cluster's doing. */
export class SmallJobs {
  readonly #cluster: string;
  readonly #scratch: string;

  constructor(cluster: string, scratch: string) {
    this.#cluster = cluster;
    this.#scratch = scratch;
  }

  /** Throws unless the job ends as its kind should. No two that run at once may share a `lane`. */
  async run(number: number, lane: number): Promise<void> {
    const kind = KINDS[number % KINDS.length]!;
    const input = join(this.#scratch, `${number}.txt`);
    await writeFile(input, `job ${number}\n`.repeat(LINES));
    const start = (options?: Partial<RunOptions>): ReturnType<typeof runJob> =>
      runJob(JOB, { inputs: [input], cluster: this.#cluster, params: { kind }, ...options });

    if (kind === "failing") await endsWith(start(), /meant to fail/);
    else if (kind === "killed") await endsWith(start(killedSoon()), /meant to be killed/);
    else if (kind === "stored") await start({ output: `hdfs:///soak/${lane}`, overwrite: true });
    else {
      // Its content is new each time, which is the worst case for the nodes' caches.
      const { records } = await start(kind === "sideFile" ? { files: [`${input}#side.txt`] } : {});
      if (!isDeepStrictEqual(Object.fromEntries(records), { job: LINES, [number]: LINES }))
        throw new Error(`Job ${number} gave ${JSON.stringify(records)}.`);
    }
    await rm(input);
  }
}

function killedSoon(): Partial<RunOptions> {
  const killer = new AbortController();
  const kill = (): void => killer.abort(new Error("This job was meant to be killed."));
  return { signal: killer.signal, onProgress: () => setTimeout(kill, KILL_AFTER_MS) };
}

async function endsWith(job: Promise<unknown>, expected: RegExp): Promise<void> {
  try {
    await job;
  } catch (error) {
    if (expected.test(String(error))) return;
    throw error;
  }
  throw new Error(`A job succeeded that was ${expected.source}.`);
}

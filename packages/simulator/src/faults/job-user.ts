import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { FileSystems } from "@tusker/filesystem";
import { type JobStatus, type SubmittedJob, submitJob, waitForJob } from "@tusker/mapreduce-core";
import { errorMessage } from "@tusker/rpc";
import type { Surroundings } from "./cluster.js";
import { COMMITS } from "./model-tasks.js";
import { ReplacedOutput } from "./replaced-output.js";

const INPUT = "/input";
/** No two bytes are alike, so that a record that is lost or doubled shows. */
const RECORDS = Uint8Array.from({ length: 240 }, (_, index) => index);
/** Faults fail attempts, and no job here may fail for having met too many. */
const ATTEMPTS_MAX = 1000;

interface AcceptedJob extends SubmittedJob {
  readonly path: string;
  readonly ended: Promise<JobStatus>;
}

/** Submits jobs and waits for them, and holds each that was accepted to the naive answer. */
export class JobUser {
  readonly #parts: Surroundings;
  readonly #jobs: AcceptedJob[] = [];

  constructor(parts: Surroundings) {
    this.#parts = parts;
  }

  get acceptedJobs(): number {
    return this.#jobs.length;
  }

  prepare(): Promise<void> {
    return this.#parts.hdfs.write(INPUT, [RECORDS]);
  }

  async work(signal: AbortSignal): Promise<void> {
    const { dice, world } = this.#parts.process;
    for (let count = 0; !signal.aborted; count++) {
      await this.#submit(`/output/${count}`).catch((error: unknown) =>
        world.note(`job user: ${errorMessage(error)}`),
      );
      await world.sleep(dice.between(0, 12_000));
    }
  }

  async verify(): Promise<void> {
    for (const job of this.#jobs) await this.#verify(job);
  }

  async #submit(path: string): Promise<void> {
    const { hdfs, jobTracker, clock, process } = this.#parts;
    const { dice } = process;
    const cluster = {
      jobTracker,
      clock,
      fileSystems: new FileSystems([hdfs]),
      stagingFolder: "hdfs:///staging",
    };
    const program = { name: "sort", reducers: dice.between(0, 3), code: Buffer.of(), sourceMap: Buffer.of() };
    const replaced = dice.chance(0.5) ? new ReplacedOutput(this.#parts, path, RECORDS.length) : undefined;
    await replaced?.prepare();
    const job = await submitJob(cluster, program, {
      inputs: [`hdfs://${INPUT}`],
      output: `hdfs://${path}`,
      overwrite: replaced !== undefined,
      params: dice.chance(0.5) ? { scatter: "yes" } : {},
      settings: {
        splitBytes: dice.pick([40, 80, 240]),
        maxAttempts: ATTEMPTS_MAX,
        reduceSlowStart: dice.pick([0, 0.8]),
      },
    });
    process.world.note(`job user: submitted ${job.jobId}`);
    const ended = waitForJob(jobTracker, job.jobId, { clock });
    // `verify` reports it.
    ended.catch(() => {});
    void replaced?.watch(job.reducers || job.maps, ended);
    this.#jobs.push({ ...job, path, ended });
  }

  async #verify({ jobId, maps, reducers, path, ended }: AcceptedJob): Promise<void> {
    const { hdfs } = this.#parts;
    const { state, failure, counters } = await ended;
    if (state !== "SUCCEEDED") throw new Error(`${jobId} ended ${state}: ${failure}`);
    const commits = counters.find(
      ({ group, name }) => group === COMMITS.group && name === COMMITS.name,
    )?.value;
    if (commits !== maps + reducers)
      throw new Error(`The ${maps + reducers} tasks of ${jobId} committed ${commits} times.`);

    const names: string[] = [];
    const parts: Buffer[] = [];
    for await (const file of hdfs.list(path)) {
      names.push(posix.basename(file.path));
      parts.push(await buffer(hdfs.read(file.path)));
    }
    if (!names.includes("_SUCCESS") || names.length !== (reducers || maps) + 1)
      throw new Error(`The output of ${jobId} is ${names.join(", ")}.`);
    if (!Buffer.concat(parts).sort().equals(RECORDS)) throw new Error(`${jobId} lost or doubled records.`);
  }
}

import {
  connectJobTrackerPatiently,
  type JobStatus,
  type JobTrackerClient,
  waitForJob,
} from "@tusker/mapreduce-core";
import { PRIORITIES } from "@tusker/mapreduce-core/scheduler";
import { ClusterConnection } from "../cluster/connection.js";
import type { ClusterFlags } from "../cluster/flags.js";
import { ClusterFolder } from "../cluster/folder.js";
import { UsageError } from "../errors.js";
import { ProgressDisplay } from "../run/progress.js";
import { writeStdout } from "../stdout.js";
import { describeCounters, describeJob, describeJobs } from "./describe.js";
import { printLogs } from "./logs.js";
import { allJobs } from "./pages.js";

/** Each returns whether it succeeded. */
class JobActions {
  readonly #connection: ClusterConnection;
  readonly #jobTracker: JobTrackerClient;
  readonly #json: boolean;

  constructor(connection: ClusterConnection, json: boolean) {
    this.#connection = connection;
    this.#jobTracker = connectJobTrackerPatiently(connection.transport);
    this.#json = json;
  }

  async list(): Promise<boolean> {
    const jobs = await allJobs(this.#jobTracker);
    return this.#print(jobs, describeJobs(jobs));
  }

  async status(jobId: string): Promise<boolean> {
    const job = await this.#current(jobId);
    return this.#print(job, describeJob(job));
  }

  async why(jobId: string): Promise<boolean> {
    const { text } = await this.#jobTracker.explainJob({ jobId });
    return this.#print({ jobId, why: text }, [text]);
  }

  async logs(id: string): Promise<boolean> {
    return printLogs(this.#jobTracker, await this.#connection.trackerStreams(), id, this.#json);
  }

  async counters(jobId: string): Promise<boolean> {
    const { counters } = await this.#current(jobId);
    return this.#print(counters, describeCounters(counters));
  }

  async wait(jobId: string): Promise<boolean> {
    const display = new ProgressDisplay(process.stderr);
    const job = await waitForJob(this.#jobTracker, jobId, { onProgress: (status) => display.update(status) });
    display.clear();
    await this.#print(job, describeJob(job));
    return job.state === "SUCCEEDED";
  }

  async kill(jobId: string): Promise<boolean> {
    await this.#jobTracker.killJob({ jobId });
    const job = await waitForJob(this.#jobTracker, jobId);
    return this.#print(job, [
      job.state === "KILLED" ? `Killed ${jobId}.` : `${jobId} had ended as ${job.state}.`,
    ]);
  }

  async priority(jobId: string, word: string): Promise<boolean> {
    const priority = PRIORITIES.find((known) => known === word.toUpperCase());
    if (!priority) throw new UsageError(`A priority is one of ${PRIORITIES.join(", ")}, not "${word}".`);
    await this.#jobTracker.setPriority({ jobId, priority });
    return this.#print({ jobId, priority }, [`${jobId} now has priority ${priority}.`]);
  }

  #current(jobId: string): Promise<JobStatus> {
    return this.#jobTracker.watchJob({ jobId, afterVersion: 0 });
  }

  async #print(record: object, lines: readonly string[]): Promise<true> {
    await writeStdout((this.#json ? [JSON.stringify(record)] : lines).map((line) => `${line}\n`).join(""));
    return true;
  }
}

export type JobActionName = keyof JobActions;

/** Returns the exit code. */
export function runJobAction(
  name: JobActionName,
  [id = "", value = ""]: readonly string[],
  { cluster, json = false }: ClusterFlags,
): Promise<number> {
  return ClusterConnection.use(new ClusterFolder(cluster).access("full"), async (connection) =>
    (await new JobActions(connection, json)[name](id, value)) ? 0 : 1,
  );
}

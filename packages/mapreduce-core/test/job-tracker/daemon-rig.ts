import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { MemoryTransport } from "@tusker/rpc";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { SplitIndex } from "../../src/generated/job.js";
import { JOB_FILES, resourceHash } from "../../src/job-folder.js";
import {
  type AttemptReport,
  type JobSpec,
  type JobTrackerOptions,
  startJobTracker,
} from "../../src/job-tracker/index.js";
import { connectJobTracker } from "../../src/job-tracker-client.js";
import { compareFifo, orderBy } from "../../src/scheduler/index.js";
import { jobSpec, split } from "./story.js";

/** A real JobTracker, and one tracker whose heartbeats the test sends. Nothing here waits for a timer. */
export async function start(options: Partial<JobTrackerOptions> = {}, mapSlots = 2) {
  const root = scratchFolder();
  const { transport = new MemoryTransport(), fileSystems = new FileSystems() } = options;
  const settings = { heartbeatIntervalMs: 600_000, ...options.settings };
  const startDaemon = async (changes: Partial<JobTrackerOptions> = {}) => {
    const daemon = await startJobTracker({
      transport,
      fileSystems,
      scheduler: orderBy(compareFifo),
      ...options,
      settings,
      ...changes,
    });
    onTestFinished(() => daemon.close());
    return daemon;
  };
  const daemon = await startDaemon();
  const client = connectJobTracker(transport);

  const tracker = { node: "a1", rack: "a", endpoint: "a1:1", mapSlots, reduceSlots: 1 };
  const session = { tracker, session: "one", sequence: 0, epoch: 0, ordersDone: 0, unhealthy: "", jobs: [] };
  async function beat(attempts: AttemptReport[] = []) {
    const reply = await client.heartbeat({ ...session, sequence: ++session.sequence, attempts });
    if (reply.epoch > session.epoch) session.ordersDone = 0;
    session.epoch = reply.epoch;
    session.ordersDone = reply.orders.at(-1)?.number ?? session.ordersDone;
    return reply.orders.map(({ action }) => action!);
  }
  const launches = async () =>
    (await beat()).flatMap((action) => (action.$case === "launch" ? [action.value.attemptId] : []));
  await beat();

  async function submit(maps: number, fields: Partial<JobSpec> = {}) {
    const { jobId } = await client.newJob({});
    const folder = join(root, jobId);
    await mkdir(folder);
    const index = SplitIndex.encode({ splits: new Array(maps).fill(split()) }).finish();
    await writeFile(join(folder, JOB_FILES.splitIndex), index);
    const resources = { [JOB_FILES.splitIndex]: resourceHash(index) };
    const spec = jobSpec({ jobId, folder, resources, output: join(root, `out-${jobId}`), ...fields });
    await client.submitJob(spec);
    return spec;
  }

  async function writePart({ output, jobId }: JobSpec, attemptId: string) {
    const { fs, path } = fileSystems.locate(output);
    const folder = fs.committer({ path, jobId, overwrite: false }).attemptFolder(attemptId);
    await fs.write(join(folder, "part-m-00000"), []);
  }

  async function ended({ jobId }: JobSpec) {
    for (;;) {
      const status = await client.watchJob({ jobId, afterVersion: Number.MAX_SAFE_INTEGER });
      if (status.state !== "RUNNING") return status;
    }
  }

  return { root, daemon, startDaemon, client, beat, launches, submit, writePart, ended };
}

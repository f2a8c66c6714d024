import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { Cluster, type Surroundings } from "./cluster.js";
import { FileUser } from "./file-user.js";
import { JobUser } from "./job-user.js";
import { Nemesis } from "./nemesis.js";
import { Process } from "./process.js";
import { World } from "./world.js";

const JOIN_MS = 3000;
const FAULTS_MS = 20_000;
/** For daemons that have restarted to be heard from, before a file must be readable. */
const REJOIN_MS = 6000;
const RUN_MS_MAX = 300_000;

export interface FaultOptions {
  /** Makes the scheduler of each JobTracker that starts. */
  readonly scheduler: () => Scheduler;
  /** Gets each fault and each line that a daemon logs. */
  readonly trace?: ((line: string) => void) | undefined;
}

export interface FaultRun {
  readonly seed: number;
  /** The first promise that was broken, if any. */
  readonly violation: string | undefined;
  readonly faults: number;
  readonly files: number;
  readonly jobs: number;
  readonly simulatedMs: number;
}

/** Runs the real daemons through the faults that `seed` picks. The same seed gives the same run. */
export async function simulateFaults(seed: number, { scheduler, trace }: FaultOptions): Promise<FaultRun> {
  const world = new World(seed, trace);
  const cluster = new Cluster(world, { hasStandby: world.dice("shape").chance(0.75), scheduler });
  const client = (name: string): Surroundings => cluster.surround(new Process(world, name, "client"));
  const files = new FileUser(client("files"));
  const jobs = new JobUser(client("jobs"));
  const nemesis = new Nemesis(world, cluster);

  async function story(): Promise<void> {
    await world.sleep(JOIN_MS);
    await jobs.prepare();
    const healed = new AbortController();
    await Promise.all([
      files.work(healed.signal),
      jobs.work(healed.signal),
      nemesis
        .rage(FAULTS_MS)
        .then(() => healed.abort())
        .then(() => world.sleep(REJOIN_MS)),
    ]);
    await Promise.all([files.verify(), jobs.verify()]);
  }

  if (!(await world.run(story(), RUN_MS_MAX)))
    world.violate("The cluster was healed, but its work never ended.");
  return {
    seed,
    violation: world.violations[0],
    faults: nemesis.faults,
    files: files.acknowledgedFiles,
    jobs: jobs.acceptedJobs,
    simulatedMs: world.elapsedMs,
  };
}

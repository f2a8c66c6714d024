import { RenameCommitter } from "@tusker/filesystem";
import { HdfsFileSystem } from "@tusker/hdfs";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import { afterEach, describe, expect, test, vi } from "vitest";
// The built files, since those are what the simulator's daemons run.
import { Attempt } from "../../mapreduce-core/dist/job-tracker/state/task.js";
import { JournalTerm } from "../../rpc/dist/master/term.js";
import { BlockDisk } from "../src/faults/block-disk.js";
import { simulateFaults } from "../src/faults/index.js";
import { JournalService } from "../src/faults/master-storage.js";

const options = { scheduler: fifoScheduler };

async function firstViolation(seeds: number) {
  for (let seed = 1; seed <= seeds; seed++) {
    const { violation } = await simulateFaults(seed, options);
    if (violation) return `Seed ${seed}: ${violation}`;
  }
}

afterEach(() => vi.restoreAllMocks());

test("the daemons keep their promises through faults", async () => {
  expect(await firstViolation(30)).toBeUndefined();
});

test("a seed gives the same run every time, with faults, files and jobs in it", async () => {
  const traces: string[][] = [[], []];
  const runs = [];
  for (const lines of traces)
    runs.push(await simulateFaults(7, { ...options, trace: (line) => lines.push(line) }));
  expect([traces[0], runs[0]]).toEqual([traces[1], runs[1]]);
  expect(Math.min(runs[0].faults, runs[0].files, runs[0].jobs)).toBeGreaterThan(0);
});

describe("the simulator finds a fault", () => {
  const SEEDS_MAX = 500;

  test("without the journal's fence", async () => {
    vi.spyOn(JournalService.prototype, "fence").mockImplementation(() => {});
    expect(await firstViolation(SEEDS_MAX)).toMatch(/^Seed \d+: Two masters committed/);
  });

  test("if masters answer without waiting for the journal's sync", async () => {
    vi.spyOn(JournalTerm.prototype, "synced").mockImplementation(async () => {});
    expect(await firstViolation(SEEDS_MAX)).toMatch(/^Seed \d+: /);
  });

  test("if DataNodes do not sync their blocks", async () => {
    vi.spyOn(BlockDisk.prototype, "syncFile").mockImplementation(async () => {});
    expect(await firstViolation(SEEDS_MAX)).toMatch(/^Seed \d+: /);
  });

  test("if a commit takes the old output apart before it publishes the new", async () => {
    vi.spyOn(HdfsFileSystem.prototype, "committer").mockImplementation(function (
      this: HdfsFileSystem,
      target,
    ) {
      const committer = new RenameCommitter(this, target);
      const commit = committer.commit.bind(committer);
      committer.commit = async (...call) => {
        await this.delete(`${target.path}/part-r-00099`);
        return commit(...call);
      };
      return committer;
    });
    expect(await firstViolation(SEEDS_MAX)).toMatch(/^Seed \d+: A reader saw/);
  });

  test("without the check that only one attempt of a task commits", async () => {
    vi.spyOn(Attempt.prototype, "mayCommit", "get").mockReturnValue(true);
    expect(await firstViolation(SEEDS_MAX)).toMatch(/^Seed \d+: /);
  });
});

import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MemoryStreams } from "@tusker/rpc";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { ManualClock } from "../../../rpc/test/support.js";
import { Collector, SortMemory } from "../../src/collect/collector.js";
import { spill } from "../../src/collect/spill.js";
import { TrackerRequest } from "../../src/generated/task_tracker.js";
import { withMerge } from "../../src/runs/run.js";
import { findPartition } from "../../src/runs/run-file.js";
import { RunSet } from "../../src/runs/run-set.js";
import { FetchPlan } from "../../src/shuffle/fetch-plan.js";
import { damagedMapOf } from "../../src/shuffle/map-output-names.js";
import { PagePool } from "../../src/shuffle/page-pool.js";
import { Shuffle, type ShuffleOptions } from "../../src/shuffle/shuffle.js";

/** Each map emits its own number under one key. Attempts are named after the files. */
async function startMaps(folder: string, count: number) {
  const memory = new SortMemory(1 << 20, 0.8);
  for (let map = 0; map < count; map++) {
    const collector = new Collector({
      folder,
      partitions: 1,
      factor: 2,
      compress: false,
      memory,
      spillInBackground: (order) => () => spill(order),
    });
    collector.write("key", map);
    await collector.finish(join(folder, String(map)));
  }
  const streams = new MemoryStreams();
  const { endpoint } = await streams.serve(async function* (request) {
    const { path, bytes } = findPartition(join(folder, TrackerRequest.decode(request).attemptId), 0);
    const run = readFileSync(path).subarray(0, bytes);
    yield* [run.subarray(0, 5), run.subarray(5)];
  });
  const source = (map: number, local = false) => ({
    mapIndex: map,
    attemptId: String(map),
    node: "node",
    endpoint,
    path: local ? join(folder, String(map)) : undefined,
  });
  return { streams, source };
}

async function shuffle(
  root: string,
  options: Pick<ShuffleOptions, "maps" | "settings" | "streams" | "mapOutputs"> & Partial<ShuffleOptions>,
) {
  const folder = mkdtempSync(join(root, "reduce-"));
  const runs = new RunSet({ folder, partitions: 1, factor: options.settings.mergeFactor, compress: false });
  await new Shuffle({
    runs,
    pool: new PagePool(options.settings.shuffleBufferBytes),
    partition: 0,
    folder,
    onProgress() {},
    onWaiting() {},
    ...options,
  }).run();
  const mergedWhileFetching = runs.runsMerged;
  await runs.narrow();
  expect(runs.runs(0).length).toBeLessThanOrEqual(options.settings.mergeFactor);
  const values = await withMerge(runs.runs(0), (merge) => {
    const taken = [];
    while (merge.nextKey()) while (merge.hasValue()) taken.push(merge.takeValue());
    return taken;
  });
  return { values, mergedWhileFetching };
}

const never = new Promise<never>(() => {});

test("values keep the maps' order however they arrive, and are merged while others are fetched", async () => {
  const folder = scratchFolder();
  const maps = Array.from({ length: 30 }, (_, map) => map);
  const { streams, source } = await startMaps(folder, maps.length);
  const settings = fc.record({
    shuffleBufferBytes: fc.constantFrom(0, 100, 300, 1 << 20),
    shuffleCopiers: fc.integer({ min: 1, max: 5 }),
    mergeFactor: fc.integer({ min: 2, max: 8 }),
  });
  let merged = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(maps, { minLength: maps.length }),
      fc.subarray(maps),
      settings,
      async (order, local, settings) => {
        const mapOutputs = async (from: number) =>
          from < order.length
            ? order.slice(from, from + 4).map((map) => source(map, local.includes(map)))
            : never;
        const result = await shuffle(folder, { maps: maps.length, settings, streams, mapOutputs });
        expect(result.values).toEqual(maps);
        merged += result.mergedWhileFetching;
      },
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(merged).toBeGreaterThan(0);
});

test("a map that cannot be fetched is reported, and its re-run is taken instead", async () => {
  const folder = scratchFolder();
  const { streams, source } = await startMaps(folder, 2);
  let report!: (maps: string[]) => void;
  const reported = new Promise<string[]>((resolve) => (report = resolve));
  const { values } = await shuffle(folder, {
    maps: 2,
    streams,
    settings: { shuffleBufferBytes: 1 << 20, shuffleCopiers: 2, mergeFactor: 10 },
    onWaiting: (_, unreachable) => unreachable.length > 0 && report(unreachable),
    async mapOutputs(from) {
      if (from === 0) return [{ ...source(0), attemptId: "lost" }, source(1)];
      return from === 2 ? reported.then(() => [source(0)]) : never;
    },
  });
  expect(await reported).toEqual(["lost"]);
  expect(values).toEqual([0, 1]);
});

const settings = { shuffleBufferBytes: 1 << 20, shuffleCopiers: 2, mergeFactor: 10 };

test("the pause after a failed fetch doubles up to a limit, and a re-run starts afresh", () => {
  const plan = new FetchPlan(1);
  const [first, second] = ["first", "second"].map((attemptId) => ({ mapIndex: 0, attemptId }));
  plan.announce([first]);
  expect(Array.from({ length: 7 }, () => plan.failed(first))).toEqual([
    250, 500, 1000, 2000, 4000, 8000, 8000,
  ]);
  plan.announce([second]);
  expect([plan.failed(first), plan.failed(second)]).toEqual([0, 250]);
});

test("a fetch from a node that never answers is given up, and the map's re-run is taken", async () => {
  const folder = scratchFolder();
  const { streams, source } = await startMaps(folder, 1);
  const asked = vi.fn(() => never);
  const { endpoint } = await streams.serve(async function* () {
    yield await asked();
  });
  const clock = new ManualClock();
  let finished = false;
  const shuffled = shuffle(folder, {
    maps: 1,
    streams,
    settings,
    clock,
    async mapOutputs(from) {
      if (from === 0) return [{ ...source(0), attemptId: "paused", endpoint }];
      return from === 1 ? vi.waitUntil(() => asked.mock.calls.length, 60_000).then(() => [source(0)]) : never;
    },
  }).finally(() => (finished = true));
  await vi.waitUntil(() => clock.advance(5000) ?? finished, 60_000);
  expect((await shuffled).values).toEqual([0]);
});

test.each([
  ["fetched into memory", false, 1 << 20],
  ["fetched to disk", false, 0],
  ["on the reducer's own node", true, 0],
])("damage to a map output %s is traced to its attempt", async (_, local, shuffleBufferBytes) => {
  const folder = scratchFolder();
  const { streams, source } = await startMaps(folder, 1);
  const attemptId = "attempt_1_0001_m_000000_0";
  const damaged = readFileSync(join(folder, "0"));
  damaged[20] ^= 1;
  const path = join(folder, local ? `${attemptId}.out` : attemptId);
  writeFileSync(path, damaged);
  const error = await shuffle(folder, {
    maps: 1,
    streams,
    settings: { ...settings, shuffleBufferBytes },
    mapOutputs: async (from) =>
      from ? never : [{ ...source(0), attemptId, path: local ? path : undefined }],
  }).catch((error) => error);
  expect(damagedMapOf(error)).toBe(attemptId);
});

test("a reducer does not count as idle while it merges, so a merge that hangs can time out", async () => {
  const folder = scratchFolder();
  const { streams, source } = await startMaps(folder, 5);
  const runs = new RunSet({ folder, partitions: 1, factor: 2, compress: false });
  let isIdle = false;
  const idleInMerges = new Set<boolean>();
  vi.spyOn(runs, "mergeAhead").mockImplementation(async () => void idleInMerges.add(isIdle));
  await new Shuffle({
    runs,
    maps: 5,
    partition: 0,
    folder,
    streams,
    settings: { ...settings, mergeFactor: 2 },
    pool: new PagePool(0),
    onProgress() {},
    onWaiting: (idle) => (isIdle = idle),
    async mapOutputs(from) {
      await vi.waitUntil(() => isIdle || from === 5, { timeout: 60_000, interval: 1 });
      return from < 5 ? [source(from)] : never;
    },
  }).run();
  expect([...idleInMerges]).toEqual([false]);
});

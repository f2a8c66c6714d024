import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import {
  connectJobTracker,
  prepareJob,
  readResult,
  startTaskTracker,
  submitJob,
  waitForJob,
} from "@tusker/mapreduce-core";
import { startJobTracker } from "@tusker/mapreduce-core/job-tracker";
import { MemoryStreams, MemoryTransport } from "@tusker/rpc";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import type { OrderFields } from "../../../../packages/mapreduce-core/src/order/job-order.js";
import { awkwardText, groupPairs } from "../../../../packages/mapreduce-core/test/data-path/model.js";
import { JOB_API_ENTRY } from "../../src/entries.js";
import { startEmbedded } from "../../src/run/embedded.js";
import { job, project } from "./project.js";

const PAIRS = "input: jsonl(), map(pairs, { emit }) { for (const [key, value] of pairs) emit(key, value); },";
const ROW = "(key, values, { emit }) => emit(JSON.stringify([key, [...values].flat()]))";

const key = fc.oneof(
  awkwardText,
  fc.integer({ min: -50, max: 50 }),
  fc.tuple(awkwardText, fc.boolean()),
  fc.tuple(fc.nat(2), awkwardText),
  fc.constant(null),
);
const value = fc.oneof(fc.integer(), awkwardText, fc.record({ n: fc.nat() }, { noNullPrototype: true }));
const some = <T>(item: fc.Arbitrary<T>, maxLength: number) =>
  fc.array(item, { minLength: 1, maxLength, size: "max" });

const scenario = fc.record({
  keys: some(key, 60),
  values: some(value, 20),
  linesPerFile: some(fc.nat(1500), 3),
  splits: fc.integer({ min: 1, max: 9 }),
  settings: fc.record({
    reducers: fc.integer({ min: 1, max: 4 }),
    sortBufferBytes: fc.constantFrom(16 << 10, 64 << 10, 16 << 20),
    mergeFactor: fc.integer({ min: 2, max: 5 }),
    compressMapOutput: fc.boolean(),
    reduceSlowStart: fc.constantFrom(0, 1),
  }),
});

const COMBINE = "combine: (a, b) => [a, b].flat(),";
const byLength = (a: unknown, b: unknown) => String(b).length - String(a).length;
const partition = (key: unknown, reducers: number) => String(key).length % reducers;

test.each<[string, number, OrderFields, string]>([
  ["reduce", 8, {}, ""],
  ["combine and reduce", 8, {}, COMBINE],
  ["groupBy and order", 3, { groupBy: 1, order: ["desc", "desc"] }, COMBINE],
  ["groupBy in total order", 2, { groupBy: 1, order: ["asc", "desc"], totalOrder: true }, ""],
  ["compare", 2, { compare: byLength }, COMBINE],
  ["compare and partition", 3, { compare: byLength, partition }, ""],
])("the whole engine agrees with a naive MapReduce: %s", async (_, numRuns, order, combine) => {
  const fields = Object.entries(order).map(
    ([name, value]) => `${name}: ${typeof value === "function" ? value : JSON.stringify(value)},`,
  );
  const user = project({ "job.ts": job(`${PAIRS} ${combine} ${fields.join(" ")} reduce: ${ROW}`) });
  const cluster = await startEmbedded({}, () => {});
  onTestFinished(() => cluster.close());
  const prepared = await prepareJob(join(user.cwd, "job.ts"), { aliases: { tusker: JOB_API_ENTRY } });

  await fc.assert(
    fc.asyncProperty(scenario, async ({ keys, values, linesPerFile, splits, settings }) => {
      let n = 0;
      const pair = () => [keys[(++n * n) % keys.length]!, n % 2 ? n : values[n % values.length]] as const;
      const files = linesPerFile.map((count) =>
        Array.from({ length: count }, (_, line) => Array.from({ length: line % 7 }, pair)),
      );
      const texts = files.map((file) => file.map((line) => JSON.stringify(line)).join("\n"));
      for (const [i, text] of texts.entries()) user.write(`in-${i}`, text);

      const submitted = await submitJob(cluster, prepared, {
        inputs: texts.map((_, i) => join(user.cwd, `in-${i}`)),
        settings: { ...settings, splitBytes: Math.ceil(Buffer.byteLength(texts.join()) / splits) },
      });
      expect(await waitForJob(cluster.jobTracker, submitted.jobId)).toMatchObject({
        state: "SUCCEEDED",
        failure: "",
      });
      const chunks: Uint8Array[] = [];
      await readResult(cluster, submitted, (chunk) => void chunks.push(chunk));
      expect(Buffer.concat(chunks).toString()).toBe(
        groupPairs(files.flat(2), order)
          .map((group) => `${JSON.stringify(group)}\n`)
          .join(""),
      );
    }),
    { seed: 1, numRuns },
  );
});

test("a map that spins for three tracker expiries loses neither its tracker nor its attempt", async () => {
  const expiryMs = 1000;
  const { cwd } = project({
    in: "a\n",
    "job.ts": job(
      `reducers: 0, map() { for (const end = Date.now() + ${3 * expiryMs}; Date.now() < end; ); }`,
    ),
  });
  const transport = new MemoryTransport();
  const fileSystems = new FileSystems();
  const settings = { heartbeatIntervalMs: 50, trackerExpiryMs: expiryMs, outageExpiryMs: expiryMs };
  const master = await startJobTracker({ transport, fileSystems, scheduler: fifoScheduler(), settings });
  const worker = await startTaskTracker({
    transport,
    fileSystems,
    streams: new MemoryStreams(),
    folder: cwd,
  });
  onTestFinished(() => worker.close().then(() => master.close()));

  const jobTracker = connectJobTracker(transport);
  const prepared = await prepareJob(join(cwd, "job.ts"), { aliases: { tusker: JOB_API_ENTRY } });
  const { jobId } = await submitJob({ jobTracker, fileSystems, stagingFolder: cwd }, prepared, {
    inputs: [join(cwd, "in")],
  });
  await waitForJob(jobTracker, jobId);
  expect((await jobTracker.listAttempts({ jobId, after: "" })).attempts).toMatchObject([
    { state: "succeeded" },
  ]);
});

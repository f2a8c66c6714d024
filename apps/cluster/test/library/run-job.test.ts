import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { defineJob, runJob } from "../../dist/index.js";
import { example, job, project } from "../run/project.js";

afterEach(() => vi.unstubAllEnvs());

function program(files: Record<string, string>) {
  const user = project(files);
  vi.stubEnv("TMPDIR", user.temporary);
  vi.stubEnv("TUSKER_CLUSTER", undefined);
  return { ...user, path: (name: string) => join(user.cwd, name) };
}

test("records come back with their types and in key order, with counters, progress and logs", async () => {
  const { path, leftovers } = program({
    "in.txt": "10\n9\n-2\n9\n",
    "job.ts": job(`
      map(line, { emit, count }) { console.log("saw", line); count("Lines", "Read"); emit(Number(line), 1); },
      reduce(key, ones, { emit, params }) {
        emit([key, params.unit], { times: [...ones].length, big: 2n ** 64n, bytes: Uint8Array.of(10) });
      }`),
  });
  const progress: string[] = [];
  let log = "";
  const { records, counters, jobs } = await runJob(pathToFileURL(path("job.ts")), {
    inputs: [path("in.txt")],
    params: { unit: 7 },
    settings: { "job.reducers": 2 },
    onProgress: ({ jobId }) => progress.push(jobId),
    onLog: (bytes) => (log += Buffer.from(bytes)),
  });
  const value = (times: number) => ({ times, big: 2n ** 64n, bytes: Uint8Array.of(10) });
  expect(records).toEqual([
    [[-2, "7"], value(1)],
    [[9, "7"], value(2)],
    [[10, "7"], value(1)],
  ]);
  expect(counters.Lines).toEqual({ Read: 4 });
  expect(progress).toContain(jobs[0]!.jobId);
  expect(log).toContain("saw -2");
  expect(leftovers()).toEqual([]);
});

test("with an output folder, the files are those of the command", async () => {
  const { path, read } = program({ "in.txt": "b a b\n" });
  const { records } = await runJob(example("wordcount.ts"), {
    inputs: [path("in.txt")],
    output: path("out"),
  });
  expect([records, read("out/part-r-00000")]).toEqual([[], "a\t1\nb\t2\n"]);
});

test("a failed job rejects with the command's message", async () => {
  const { path } = program({ "in.txt": "x\n", "job.ts": job("map() { throw new Error('No good'); }") });
  await expect(runJob(path("job.ts"), { inputs: [path("in.txt")] })).rejects.toMatchObject({
    code: "JOB_ERROR",
    message: expect.stringMatching(/No good\n.*in\.txt, line 1/),
  });
});

test.each(["signal", "callback"])("a %s can stop the job, which leaves nothing", async (how) => {
  const stuck = job("map() { console.log('started'); return new Promise(() => {}); }");
  const { path, leftovers } = program({ "in.txt": "x\n", "job.ts": stuck });
  const controller = new AbortController();
  const reason = new Error("Enough");
  function onLog() {
    if (how === "callback") throw reason;
    controller.abort(reason);
  }
  const options = { inputs: [path("in.txt")], output: path("out"), signal: controller.signal, onLog };
  await expect(runJob(path("job.ts"), options)).rejects.toBe(reason);
  expect([existsSync(path("out")), leftovers()]).toEqual([false, []]);
});

test.each([
  [defineJob({}), { inputs: [] }, "path or URL of a job's file"],
  ["job.ts", { inputs: "in.txt" }, '"inputs" must be an array'],
  ["job.ts", { inputs: [], out: "x" }, 'no option "out"'],
  ["job.ts", { inputs: [], params: { a: {} } }, 'param "a"'],
  ["job.ts", { inputs: [], settings: { "job.reducer": 1 } }, "Did you mean job.reducers?"],
])("a wrong call is refused: %j, %j", async (file, options, message) => {
  await expect(runJob(file as never, options as never)).rejects.toThrow(message);
});

test("a job that imports runJob is told to move it", async () => {
  const { path } = program({
    "job.ts": 'import { runJob } from "tusker"; export default { setup: runJob };',
  });
  await expect(runJob(path("job.ts"), { inputs: [] })).rejects.toThrow("keep that code in another file");
});

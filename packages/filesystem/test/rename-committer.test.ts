import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { LocalFileSystem, RenameCommitter } from "../src/index.js";
import { filesBelow } from "./support.js";

const PARTS = ["part-r-00000", "part-r-00001"];

async function setUp() {
  const files = filesBelow(new LocalFileSystem(), scratchFolder());
  const committer = (jobId: string, overwrite = true) =>
    new RenameCommitter(files.fs, { path: files.at("out"), jobId, overwrite });
  /** Runs a job's attempts, each of which writes the job's id. */
  async function stage(jobId: string, overwrite = true) {
    const job = committer(jobId, overwrite);
    for (const part of PARTS)
      await files.fs.write(`${job.attemptFolder(`for-${part}`)}/${part}`, [Buffer.from(jobId)]);
    return {
      commit: (published?: () => Promise<void>) =>
        job.commit(
          PARTS.map((part) => `for-${part}`),
          published,
        ),
      abort: () => job.abort(),
    };
  }
  const output = () => Promise.all(PARTS.map((part) => files.get(`out/${part}`)));
  return { ...files, committer, stage, output };
}

test("an earlier job's output is replaced only with overwrite", async () => {
  const { committer, stage, output, names } = await setUp();
  await (await stage("old")).commit();
  await expect(committer("new", false).check()).rejects.toThrow("--overwrite");
  await (await stage("new")).commit();
  expect([await output(), await names()]).toEqual([["new", "new"], ["out"]]);
});

test.each([
  ["notes.txt", ["out/_SUCCESS", "out/notes.txt"]],
  ["part-r-00000", ["out/_SUCCESS", "out/part-r-00000/f"]],
  ["no _SUCCESS", ["out/part-r-00000"]],
  ["is a file", ["out"]],
])("overwrite spares what is not a job's output: %s", async (named, paths) => {
  const { committer, stage, put, get } = await setUp();
  for (const path of paths) await put(path, "mine");
  await expect(committer("job").check()).rejects.toThrow(named);
  await expect((await stage("job")).commit()).rejects.toThrow(named);
  for (const path of paths) expect(await get(path)).toBe("mine");
});

test("the attempts' folders are merged, and all that they wrote can be overwritten, but no later copy", async () => {
  const { fs, at, committer, names, put } = await setUp();
  const job = committer("job");
  for (const n of ["0", "1"]) {
    for (const name of [`_rejected/part-m-0000${n}.jsonl`, `part-r-0000${n}/data`, `model-r-0000${n}.bin`])
      await fs.write(`${job.attemptFolder(n)}/${name}`, []);
  }
  await job.commit(["0", "1"]);
  expect(await names("out/_rejected")).toEqual(["part-m-00000.jsonl", "part-m-00001.jsonl"]);
  await committer("next").check();
  await put("out/model-r-00000.bin.bak", "mine");
  await fs.setAttributes(at("out/_SUCCESS"), { modifiedMs: Date.now() + 10_000 });
  await fs.setAttributes(at("out/model-r-00000.bin.bak"), { modifiedMs: Date.now() + 20_000 });
  await expect(committer("next").check()).rejects.toThrow("bin.bak");
});

test("an aborted job leaves the old output, and a rival's staging", async () => {
  const { stage, output, names } = await setUp();
  await (await stage("old")).commit();
  const [aborted, rival] = [await stage("aborted"), await stage("rival")];
  await aborted.abort();
  expect(await output()).toEqual(["old", "old"]);
  await rival.commit();
  expect([await output(), await names()]).toEqual([["rival", "rival"], ["out"]]);
});

test("a job whose staging a rival has swept fails, and the rival's output stays whole", async () => {
  const { stage, output, names } = await setUp();
  const [first, second] = [await stage("first"), await stage("second")];
  await first.commit();
  await expect(second.commit()).rejects.toThrow();
  await second.abort();
  expect([await output(), await names()]).toEqual([["first", "first"], ["out"]]);
});

test.each([
  [0, "old"],
  [1, "old"],
  [2, "old"],
  [3, "old"],
  [4, "new"],
  [5, "new"],
])("a crash after %i renames leaves the %s output whole for the next run", async (renames, survivor) => {
  const { fs, committer, stage, output, names } = await setUp();
  await (await stage("old")).commit();
  const crashing = await stage("new");
  const rename = vi.spyOn(fs, "rename").mockRejectedValue(new Error("crash"));
  for (let done = 0; done < renames; done++) rename.mockImplementationOnce(LocalFileSystem.prototype.rename);
  // The sixth rename only tidies up after an output that already stands.
  expect(await crashing.commit().then(() => "committed", String)).toBe(
    renames < 5 ? "Error: crash" : "committed",
  );
  rename.mockRestore();

  await committer("next").check();
  expect(await output()).toEqual([survivor, survivor]);
  await (await stage("next")).commit();
  expect(await names()).toEqual(["out"]);
});

/** Runs `interruption` in place of, or before, the commit's `step`th call to the file system. */
function interrupt(fs: LocalFileSystem, step: number, interruption: () => Promise<void>) {
  let calls = 0;
  for (const method of ["stat", "write", "rename", "setAttributes"] as const) {
    const real = fs[method].bind(fs) as (...args: unknown[]) => Promise<never>;
    vi.spyOn(fs, method).mockImplementation(async (...args: unknown[]) => {
      if (calls++ === step) await interruption();
      return real(...args);
    });
  }
}

test.each([false, true])(
  "a commit cut short at any step is finished by the next (replacing: %s)",
  async (replaces) => {
    const crash = () => Promise.reject(new Error("crash"));
    for (let step = 0; step < 20; step++) {
      const { fs, stage, output, names } = await setUp();
      if (replaces) await (await stage("old")).commit();
      const job = await stage("new", replaces);
      interrupt(fs as LocalFileSystem, step, crash);
      await expect(job.commit(crash)).rejects.toThrow("crash");
      vi.restoreAllMocks();
      await job.commit();
      expect([await output(), await names()]).toEqual([["new", "new"], ["out"]]);
    }
  },
);

test.each([false, true])(
  "a commit that was paused and overtaken harms nothing (replacing: %s)",
  async (replaces) => {
    const deposed = () => Promise.reject(new Error("deposed"));
    for (let step = 0; step < 20; step++) {
      for (const successorTidies of [false, true]) {
        const { fs, stage, output, get } = await setUp();
        if (replaces) await (await stage("old")).commit();
        const job = await stage("new");
        interrupt(fs as LocalFileSystem, step, () =>
          job.commit(successorTidies ? undefined : deposed).catch(() => {}),
        );
        await expect(job.commit(deposed)).rejects.toThrow();
        expect([await output(), await get("out/_SUCCESS")]).toEqual([["new", "new"], ""]);
      }
    }
  },
);

test("a commit that was paused just before it tidied up spares a later job's files", async () => {
  const { stage, output, names } = await setUp();
  const paused = await stage("paused");
  let later!: typeof paused;
  await paused.commit(async () => {
    // What its successor does, on finding in the journal that the commit is over.
    await paused.abort();
    later = await stage("later");
  });
  await later.commit();
  expect([await output(), await names()]).toEqual([["later", "later"], ["out"]]);
});

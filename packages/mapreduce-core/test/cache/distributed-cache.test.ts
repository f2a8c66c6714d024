import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { DistributedCache, IDLE_JOBS_MAX } from "../../src/cache/distributed-cache.js";
import type { SideFile } from "../../src/cache/side-file.js";
import { findSideFiles, withTables } from "../../src/client/inputs/side-files.js";
import { TABLE_BYTES_MAX } from "../../src/tables/table-size.js";

function tracker(settings = {}) {
  const root = scratchFolder();
  const fileSystems = new FileSystems();
  const cache = new DistributedCache(join(root, "cache"), fileSystems, settings);
  onTestFinished(() => cache.clear());
  const find = (...files: string[]) =>
    findSideFiles(fileSystems, { files: files.map((file) => join(root, file)) }, undefined);
  return {
    root,
    cache,
    find,
    submit(name: string, content: string) {
      writeFileSync(join(root, name), content);
      utimesSync(join(root, name), 1, 1);
      return find(name);
    },
    async attempt(jobId: string, files: SideFile[]) {
      const work = mkdtempSync(join(root, "work-"));
      const check = await cache.link(jobId, files, work);
      const copy = realpathSync(join(work, files[0]!.name));
      return { check, copy, read: (path = "") => readFileSync(join(copy, path), "utf8") };
    },
  };
}

test("attempts and later jobs share one read-only copy", async () => {
  const { root, cache, submit, attempt } = tracker();
  const files = await submit("rates", "1");
  const [first, second] = await Promise.all([attempt("one", files), attempt("one", files)]);
  await cache.release("one");
  rmSync(join(root, "rates"));
  expect([second.copy, (await attempt("two", files)).copy]).toEqual([first.copy, first.copy]);
  expect(statSync(first.copy).mode & 0o222).toBe(0);
});

test("a changed file is fetched again, though its size and time are the same", async () => {
  const { submit, attempt } = tracker();
  const old = await attempt("one", await submit("rates", "1"));
  const changed = await attempt("two", await submit("rates", "2"));
  expect([old.read(), changed.read()]).toEqual(["1", "2"]);
});

test("a file that changed after submission is refused, and its failed copy is not kept", async () => {
  const { submit, attempt } = tracker();
  const files = await submit("rates", "1");
  await submit("rates", "2");
  await expect(attempt("one", files)).rejects.toThrow("rates has changed since the job was submitted");
  await submit("rates", "1");
  expect((await attempt("one", files)).read()).toBe("1");
});

test("a changed copy fails every attempt that used it, spares the original, and is replaced", async () => {
  const { root, submit, attempt } = tracker();
  const files = await submit("rates", "1");
  const [writer, reader] = [await attempt("one", files), await attempt("two", files)];
  chmodSync(writer.copy, 0o644);
  writeFileSync(writer.copy, "spoilt");
  await expect(writer.check()).rejects.toThrow("changed the side file rates");
  await expect(reader.check()).rejects.toThrow("changed the side file rates");
  expect([(await attempt("two", files)).read(), readFileSync(join(root, "rates"), "utf8")]).toEqual([
    "1",
    "1",
  ]);
});

test("past its size, the cache drops the longest unused copy, and never one in use", async () => {
  const { cache, submit, attempt } = tracker({ cacheBytesMax: 350_000 });
  const use = async (name: string) => (await attempt(name, await submit(name, name.repeat(100_000)))).copy;
  const copies = [await use("a"), await use("b"), await use("c")];
  await use("b");
  await cache.release("b");
  await cache.release("c");
  copies.push(await use("d"));
  expect(copies.map(existsSync)).toEqual([true, true, false, true]);
});

test("a copy that job after job does not use is dropped, however small", async () => {
  const { cache, submit, attempt } = tracker();
  const idle = await attempt("first", await submit("a", "a"));
  const held = await attempt("long", await submit("b", "b"));
  await cache.release("first");
  for (let job = 1; job < IDLE_JOBS_MAX; job++) await cache.release(`other ${job}`);
  expect(existsSync(idle.copy)).toBe(true);
  await cache.release("last");
  expect([idle.copy, held.copy].map(existsSync)).toEqual([false, true]);
});

test("a table that is too large is refused at submission", async () => {
  const file = join(scratchFolder(), "users.txt");
  writeFileSync(file, "");
  truncateSync(file, TABLE_BYTES_MAX + 1);
  const finding = findSideFiles(new FileSystems(), withTables({}, [file]), undefined);
  await expect(finding).rejects.toThrow("The table users.txt is over 512 MB");
});

test("a folder keeps its layout and executable bits", async () => {
  const { root, find, attempt } = tracker();
  mkdirSync(join(root, "tools/bin"), { recursive: true });
  writeFileSync(join(root, "tools/bin/run"), "#!/bin/sh", { mode: 0o755 });
  const { copy, read } = await attempt("one", await find("tools/#kit"));
  expect(read("bin/run")).toBe("#!/bin/sh");
  expect(statSync(join(copy, "bin/run")).mode & 0o100).toBe(0o100);
});

test.each([
  [["absent"], "does not exist"],
  [["a#../b"], "no slash in the name"],
  [["a#"], "names no side file"],
  [["a#x", "b#x"], "would both be linked as x"],
])("the side files %j are refused at submission", async (files, message) => {
  const { root, submit } = tracker();
  await Promise.all([submit("a", ""), submit("b", "")]);
  const request = { files: files.map((file) => `${root}/${file}`) };
  await expect(findSideFiles(new FileSystems(), request, undefined)).rejects.toThrow(message);
});

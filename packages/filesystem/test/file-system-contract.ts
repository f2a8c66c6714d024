import { describe, expect, test } from "vitest";
import type { FileSystem } from "../src/index.js";
import { filesBelow, toArray } from "./support.js";

const failure = (code: string, path?: string) => ({ name: "FileSystemError", code, ...(path && { path }) });

/**
 * `create` gives a file system and an empty directory on it. An object store is excused what the interface
 * says that it cannot do, and must refuse that.
 */
export function fileSystemContract(
  name: string,
  create: () => Promise<{ fs: FileSystem; root: string }>,
  { isObjectStore = false, altersBackslashes = false } = {},
) {
  const unlessObjectStore = test.skipIf(isObjectStore);
  const withMode = (mode: number) => (isObjectStore ? {} : { mode });
  const setUp = async () => {
    const { fs, root } = await create();
    return filesBelow(fs, root);
  };

  describe(`${name} keeps the FileSystem contract`, () => {
    test("a file is written with its parents, and described", async () => {
      const { fs, at, get } = await setUp();
      await fs.write(at("a/b/f"), [Buffer.from("one "), new Uint8Array(0), Buffer.from("two")], {
        mode: 0o600,
      });
      expect(await get("a/b/f")).toBe("one two");
      expect(await fs.stat(at("a/b/f"))).toMatchObject({
        path: at("a/b/f"),
        isDirectory: false,
        size: 7,
        ...withMode(0o600),
      });
      expect(await fs.stat(at("a/b"))).toMatchObject({
        isDirectory: true,
        size: 0,
        replication: 0,
        blockSize: 0,
      });
      expect(await fs.stat(at("a/missing"))).toBeUndefined();
      expect(await fs.stat(at("a/b/f/below"))).toBeUndefined();
    });

    test("an empty file reads as nothing, and has no blocks", async () => {
      const { fs, at, put } = await setUp();
      await fs.write(at("no chunks"), []);
      await put("empty chunk");
      for (const path of [at("no chunks"), at("empty chunk")]) {
        expect(await toArray(fs.read(path))).toEqual([]);
        expect(await fs.blockLocations(path)).toEqual([]);
      }
    });

    test("a range is cut to the file", async () => {
      const { put, get } = await setUp();
      await put("f", "0123456789");
      expect(await get("f", { start: 2, end: 5 })).toBe("234");
      expect(await get("f", { start: 7 })).toBe("789");
      expect(await get("f", { start: 7, end: 99 })).toBe("789");
      for (const range of [{ start: 4, end: 4 }, { start: 5, end: 2 }, { start: 10 }, { start: 99 }]) {
        expect(await get("f", range)).toBe("");
      }
    });

    test("a file is replaced only when asked, and a directory never", async () => {
      const { at, put, get } = await setUp();
      await put("d/f", "the first");
      await expect(put("d/f", "x")).rejects.toMatchObject(failure("ALREADY_EXISTS", at("d/f")));
      expect(await get("d/f")).toBe("the first");
      await put("d/f", "second", { overwrite: true });
      expect(await get("d/f")).toBe("second");
      await expect(put("d", "x", { overwrite: true })).rejects.toMatchObject(
        failure("IS_DIRECTORY", at("d")),
      );
    });

    test("a source's own failure reaches the writer, and the name can be used again", async () => {
      const { fs, at, put, get } = await setUp();
      const broken = new Error("the source broke");
      async function* source() {
        yield Buffer.from("part");
        throw broken;
      }
      await expect(fs.write(at("f"), source())).rejects.toBe(broken);
      await put("f", "whole", { overwrite: true });
      expect(await get("f")).toBe("whole");
    });

    unlessObjectStore("appending and truncating change only the end", async () => {
      const { fs, at, put, get } = await setUp();
      await put("f", "abc");
      await fs.append(at("f"), [Buffer.from("def")]);
      await fs.append(at("f"), []);
      await fs.truncate(at("f"), 4);
      await fs.append(at("f"), [Buffer.from("!")]);
      await expect(fs.truncate(at("f"), 6)).rejects.toMatchObject(failure("UNSUPPORTED"));
      expect(await get("f")).toBe("abcd!");
    });

    test("a missing path, or one of the wrong kind, is named in the error", async () => {
      const { fs, at, put, get, names } = await setUp();
      await put("d/f: 1", "x");
      for (const [path, code] of [
        ["gone: 2", "NOT_FOUND"],
        ["d", "IS_DIRECTORY"],
      ] as const) {
        await expect(get(path)).rejects.toMatchObject(failure(code, at(path)));
        await expect(fs.append(at(path), [])).rejects.toMatchObject(failure(code, at(path)));
        await expect(fs.truncate(at(path), 0)).rejects.toMatchObject(failure(code, at(path)));
      }
      await expect(names("gone")).rejects.toMatchObject(failure("NOT_FOUND", at("gone")));
      await expect(fs.setAttributes(at("gone"), { mode: 0 })).rejects.toMatchObject(failure("NOT_FOUND"));
      await expect(names("d/f: 1")).rejects.toMatchObject(failure("NOT_DIRECTORY", at("d/f: 1")));
      await expect(put("d/f: 1/below")).rejects.toMatchObject(failure("NOT_DIRECTORY", at("d/f: 1")));
      await expect(fs.makeDirectory(at("d/f: 1"))).rejects.toMatchObject(failure("ALREADY_EXISTS"));
      await expect(fs.makeDirectory(at("d/f: 1/a/b"))).rejects.toMatchObject(failure("NOT_DIRECTORY"));
      await expect(put("n".repeat(256))).rejects.toMatchObject(failure("INVALID_PATH"));
      await expect(put("nul\0")).rejects.toMatchObject(failure("INVALID_PATH"));
    });

    test("any name is kept as it is, and listed in the order of its UTF-8 bytes", async () => {
      const { put, get, names } = await setUp();
      const ordered = [
        " a b ",
        "%2F#?+",
        "*",
        "...",
        "B",
        "__proto__",
        altersBackslashes ? "a\n" : "a\n\\",
        "日本",
        "\ufeffx",
        "\uff5e",
        "😀",
      ];
      for (const name of ordered.toReversed()) await put(name, `in ${name}`);
      expect(await names()).toEqual(ordered);
      for (const name of ordered) expect(await get(name)).toBe(`in ${name}`);
    });

    test("a directory is made with its parents, and its mode is its own alone", async () => {
      const { fs, at, names } = await setUp();
      await fs.makeDirectory(at("a/b"), 0o500);
      await fs.makeDirectory(at("a/b"));
      expect(await fs.stat(at("a/b"))).toMatchObject({ isDirectory: true, ...withMode(0o500) });
      expect((await fs.stat(at("a")))!.mode & 0o700).toBe(0o700);
      expect(await names("a/b")).toEqual([]);
    });

    unlessObjectStore("a rename moves a whole tree, and never replaces anything", async () => {
      const { fs, at, put, get, names } = await setUp();
      await put("a/sub/f", "moved");
      await put("other", "kept");
      await fs.rename(at("a"), at("b"));
      const refusals = [
        ["b/sub/f", "other", failure("ALREADY_EXISTS", at("other"))],
        ["other", "b", failure("ALREADY_EXISTS", at("b"))],
        ["a", "c", failure("NOT_FOUND", at("a"))],
        ["b", "no/parent", failure("NOT_FOUND", at("no"))],
        ["b", "other/below", failure("NOT_DIRECTORY", at("other"))],
        ["b", "b/sub/inside", failure("INVALID_PATH")],
      ] as const;
      for (const [from, to, error] of refusals)
        await expect(fs.rename(at(from), at(to))).rejects.toMatchObject(error);
      expect(await names()).toEqual(["b", "other"]);
      expect([await get("b/sub/f"), await get("other")]).toEqual(["moved", "kept"]);
    });

    unlessObjectStore("of several renames to one name, one wins", async () => {
      const { fs, at, put, names } = await setUp();
      const sources = ["a", "b", "c", "d"];
      for (const source of sources) await put(source);
      const outcomes = await Promise.allSettled(sources.map((source) => fs.rename(at(source), at("winner"))));
      expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
      expect(await names()).toHaveLength(sources.length);
    });

    test("a directory with children is deleted only when asked", async () => {
      const { fs, at, put, names } = await setUp();
      await put("d/sub/f", "x");
      await put("f", "x");
      await fs.makeDirectory(at("empty"));
      await expect(fs.delete(at("d"))).rejects.toMatchObject(failure("NOT_EMPTY", at("d")));
      expect(await fs.delete(at("d"), { recursive: true })).toBe(true);
      expect([await fs.delete(at("f")), await fs.delete(at("empty")), await fs.delete(at("f"))]).toEqual([
        true,
        true,
        false,
      ]);
      expect(await names()).toEqual([]);
    });

    unlessObjectStore("setting some attributes leaves the others", async () => {
      const { fs, at, put } = await setUp();
      await put("f", "x");
      await fs.setAttributes(at("f"), { mode: 0o640, modifiedMs: 1_700_000_000_123 });
      await fs.setAttributes(at("f"), { accessedMs: 5000 });
      expect(await fs.stat(at("f"))).toMatchObject({
        mode: 0o640,
        modifiedMs: 1_700_000_000_123,
        accessedMs: 5000,
      });
    });

    test("a path that is not there yet has a canonical name", async () => {
      const { fs, at } = await setUp();
      expect(await fs.canonical(`${at("a")}//b/`)).toBe(at("a/b"));
    });

    unlessObjectStore("space adds up", async () => {
      const { fs } = await setUp();
      const { totalBytes, usedBytes, freeBytes } = await fs.capacity();
      expect(freeBytes).toBeGreaterThan(0);
      expect(usedBytes + freeBytes).toBeLessThanOrEqual(totalBytes);
    });

    if (isObjectStore) {
      test("what an object store cannot do is refused, and changes nothing", async () => {
        const { fs, at, put, get, names } = await setUp();
        await put("f", "abc");
        for (const call of [
          () => fs.append(at("f"), [Buffer.from("d")]),
          () => fs.truncate(at("f"), 1),
          () => fs.rename(at("f"), at("g")),
          () => fs.setAttributes(at("f"), { mode: 0o600 }),
          () => fs.capacity(),
        ])
          await expect(call()).rejects.toMatchObject(failure("UNSUPPORTED"));
        expect([await names(), await get("f")]).toEqual([["f"], "abc"]);
      });
    }

    test("a commit shows the winners' files at once, and nothing else", async () => {
      const { fs, at, get, names } = await setUp();
      const committer = fs.committer({ path: at("out"), jobId: "job_1", overwrite: false });
      await committer.check();
      for (const attempt of ["winner", "loser"]) {
        await fs.write(`${committer.attemptFolder(attempt)}/part-r-00000`, [Buffer.from(attempt)]);
      }
      expect(await fs.stat(at("out"))).toBeUndefined();
      await committer.commit(["winner"]);
      expect([await names(), await names("out")]).toEqual([["out"], ["_SUCCESS", "part-r-00000"]]);
      expect(await get("out/part-r-00000")).toBe("winner");
    });
  });
}

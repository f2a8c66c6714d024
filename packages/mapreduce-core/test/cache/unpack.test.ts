import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { unpack } from "../../src/cache/unpack.js";
import { type Packed, tarOf, zipOf } from "./archives.js";

function unpacking(format: "zip" | "tar", bytes: Uint8Array, unpackedBytesMax = 1 << 20) {
  const root = scratchFolder();
  const folder = join(root, "out");
  writeFileSync(join(root, "archive"), bytes);
  writeFileSync(join(root, "neighbour"), "mine");
  const signal = new AbortController().signal;
  return {
    folder,
    done: unpack(format, join(root, "archive"), folder, { unpackedBytesMax, signal }),
    read: (path: string) => readFileSync(join(folder, path), "utf8"),
    expectNeighboursUntouched() {
      expect(readdirSync(root).filter((name) => name !== "out")).toEqual(["archive", "neighbour"]);
      expect(readFileSync(join(root, "neighbour"), "utf8")).toBe("mine");
    },
  };
}

const symbolic = (path: string, linkpath: string): Packed => ({ path, linkpath, type: "SymbolicLink" });

describe.each([
  ["zip", "zip", zipOf],
  ["tar", "tar", tarOf],
  ["tgz", "tar", (entries: Packed[]) => gzipSync(tarOf(entries))],
] as const)("a %s", (_, format, pack) => {
  test("keeps its folders, inner links and executable bits", async () => {
    const { done, read, folder } = unpacking(
      format,
      pack([
        { path: "empty/", type: "Directory" },
        symbolic("bin/data", "../lib/data"),
        { path: "./bin/run", content: "#!/bin/sh", mode: 0o4755 },
        { path: "lib/data", content: "rows" },
      ]),
    );
    await done;
    expect(read("bin/data")).toBe("rows");
    expect(readdirSync(join(folder, "empty"))).toEqual([]);
    expect(["bin/run", "lib/data"].map((path) => statSync(join(folder, path)).mode & 0o7100)).toEqual([
      0o100, 0,
    ]);
  });

  test.each<[string, Packed[]]>([
    ["a path that climbs", [{ path: "a/../../neighbour", content: "x" }]],
    ["an absolute path", [{ path: "/proc/none/x", content: "x" }]],
    ["a link that climbs", [symbolic("a/up", "../../neighbour")]],
    ["an absolute link", [symbolic("root", "/")]],
    ["a file behind a link", [symbolic("up", ".."), { path: "up/neighbour", content: "x" }]],
    ["a link behind a link", [symbolic("a", "."), symbolic("a/b", "..")]],
    ["links that climb together", [symbolic("here", "."), symbolic("up", "here/..")]],
  ])("is refused for %s", async (_, entries) => {
    const { done, expectNeighboursUntouched } = unpacking(format, pack(entries));
    await expect(done).rejects.toThrow(
      /outside|invalid relative path|absolute path|both a link and a folder/,
    );
    expectNeighboursUntouched();
  });

  test("is refused before it passes the limit", async () => {
    const entries = ["a", "b"].map((path) => ({ path, content: "x".repeat(600) }));
    const { done, folder } = unpacking(format, pack(entries), 1000);
    await expect(done).rejects.toThrow("tracker.maxUnpackedSize");
    expect(existsSync(join(folder, "b"))).toBe(false);
  });

  test("is refused if it is cut short", async () => {
    const bytes = pack([{ path: "a", content: randomBytes(200_000).toString("hex") }]);
    await expect(unpacking(format, bytes.subarray(0, bytes.length >> 1)).done).rejects.toThrow();
  });
});

test("a hard link may name an earlier file, and a later entry does not write through it", async () => {
  const { done, read } = unpacking(
    "tar",
    tarOf([
      { path: "a", content: "old" },
      { path: "b", type: "Link", linkpath: "./a" },
      { path: "a", content: "new" },
    ]),
  );
  await done;
  expect([read("a"), read("b")]).toEqual(["new", "old"]);
});

test("a hard link to the outside is refused, and so is a pipe", async () => {
  const outside = unpacking("tar", tarOf([{ path: "a", type: "Link", linkpath: "../neighbour" }]));
  await expect(outside.done).rejects.toThrow("outside");
  await expect(unpacking("tar", tarOf([{ path: "a", type: "FIFO" }])).done).rejects.toThrow("pipe");
});

test("a zip with a flipped bit is refused, and so is a file that is no archive", async () => {
  const bytes = zipOf([{ path: "a", content: "precious" }]);
  bytes[bytes.indexOf("precious")]! ^= 1;
  await expect(unpacking("zip", bytes).done).rejects.toThrow("a is damaged");
  await expect(unpacking("tar", Buffer.from("text\n".repeat(999))).done).rejects.toThrow();
});

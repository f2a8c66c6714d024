import { symlink } from "node:fs/promises";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { glob, LocalFileSystem } from "../src/index.js";
import { filesBelow } from "./support.js";

const FILES = [
  "!x",
  "(a|b).log",
  ".hidden",
  "a.txt",
  "b.txt",
  "c.csv",
  "d/e.txt",
  "d/f/g.txt",
  "r[1].txt",
  "y[1]/z",
];

async function setUp(files = FILES) {
  const root = scratchFolder();
  const { fs, at, put } = filesBelow(new LocalFileSystem(), root);
  for (const file of files) await put(file);
  const find = async (pattern: string) =>
    (await glob(fs, at(pattern))).map(({ path }) => relative(root, path));
  return { at, find };
}

test.each([
  ["*.txt", ["a.txt", "b.txt", "r[1].txt"]],
  ["?.csv", ["c.csv"]],
  ["[a-b].*", ["a.txt", "b.txt"]],
  ["[^a].*", ["b.txt", "c.csv"]],
  ["[!a].*", ["b.txt", "c.csv"]],
  ["{d/e,a,a}.txt", ["a.txt", "d/e.txt"]],
  ["*/*.txt", ["d/e.txt"]],
  ["d/**/*.txt", ["d/e.txt", "d/f/g.txt"]],
  ["d/**", ["d/e.txt", "d/f/g.txt"]],
  ["*den", [".hidden"]],
  ["(a|b).*", ["(a|b).log"]],
  ["!*", ["!x"]],
  ["r[1].txt", ["r[1].txt"]],
  ["y[1]/*", ["y[1]/z"]],
  ["d", ["d"]],
  ["a.txt/*", []],
  ["none*", []],
  ["none", []],
])("%s finds %j", async (pattern, expected) => {
  expect(await (await setUp()).find(pattern)).toEqual(expected);
});

test("a list of alternatives may be longer than any name", async () => {
  const { find } = await setUp();
  const absent = Array.from({ length: 100 }, (_, day) => `day-${day}`);
  expect(await find(`{${absent},a}.txt`)).toEqual(["a.txt"]);
});

test("wildcards match line breaks and any script", async () => {
  const { find } = await setUp(["a\n", "aé", "a😀", "abc"]);
  expect(await find("a?")).toEqual(["a\n", "aé"]);
  expect(await find("a*")).toHaveLength(4);
});

test("** does not follow a link back up the tree", async () => {
  const { at, find } = await setUp();
  await symlink(at("d"), at("d/f/up"));
  expect(await find("d/**/*.txt")).toEqual(["d/e.txt", "d/f/g.txt"]);
});

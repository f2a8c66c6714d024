import { resolve } from "node:path";
import { expect, test } from "vitest";
import {
  compareNames,
  type FileSystem,
  FileSystems,
  formatLocation,
  isWithin,
  parseLocation,
} from "../src/index.js";

test.each([
  ["logs/a", "file", resolve("logs/a")],
  ["12:30.log", "file", resolve("12:30.log")],
  ["file:///x/y/", "file", "/x/y"],
  ["hdfs:///a%20b/c?d#e", "hdfs", "/a%20b/c?d#e"],
  ["hdfs:///a/../../b", "hdfs", "/b"],
  ["hdfs://", "hdfs", "/"],
  ["hdfs:/a", "hdfs", "/a"],
  ["file:/x", "file", "/x"],
])("%s is on %s at %s", (location, scheme, path) => {
  expect(parseLocation(location)).toEqual({ scheme, path });
  expect(parseLocation(formatLocation({ scheme }, path))).toEqual({ scheme, path });
});

test("a location with a host is refused, so that its first folder is not silently dropped", () => {
  expect(() => parseLocation("hdfs://logs/a")).toThrow("Write hdfs:///");
});

test("a location finds its file system, or says how to get one", () => {
  const hdfs = { scheme: "hdfs" } as FileSystem;
  expect(new FileSystems([hdfs]).locate("hdfs:///a")).toEqual({ fs: hdfs, path: "/a" });
  expect(new FileSystems().locate("/a").fs.scheme).toBe("file");
  expect(() => new FileSystems().locate("hdfs:///a")).toThrow("--cluster");
});

test.each(["host:9870", "my.bucket-1", "[::1]:80"])(
  "a remote location keeps its authority, %s",
  (authority) => {
    const { path, ...origin } = parseLocation(`far://${authority}/a/../b?c`);
    expect([origin, path]).toEqual([{ scheme: "far", authority }, "/b?c"]);
    expect(formatLocation(origin, path)).toBe(`far://${authority}/b?c`);
  },
);

test.each(["far://me:secret@host/a", "far://me:secret/x@host/a", "hdfs://me:secret@host/a"])(
  "%s is refused without repeating the password",
  (location) => {
    expect(() => parseLocation(location)).toThrow(/^(?!.*secret).*no user or password/);
  },
);

test("a remote file system is opened on first use, once for each authority, and again if that failed", async () => {
  const opened: string[] = [];
  const fileSystems = new FileSystems([], {
    async far(authority) {
      if (opened.push(authority) === 1) throw new Error("no credential yet");
      return new FileSystems().locate("/").fs;
    },
  });
  const { fs } = fileSystems.locate("far://a/x");
  expect(fileSystems.locate("far://a/y").fs).toBe(fs);
  expect(fileSystems.locate("far://b/x").fs).not.toBe(fs);
  expect(opened).toEqual([]);
  await expect(fs.stat("/")).rejects.toThrow("no credential yet");
  await Promise.all([fs.stat("/"), fs.stat("/")]);
  expect(opened).toEqual(["a", "a"]);
  expect(() => fileSystems.locate("far:///x")).toThrow("must follow far://");
  expect(() => fileSystems.locate("constructor://a/x")).toThrow("or far://");
});

test("names compare as their UTF-8 bytes do", () => {
  const names = ["", "a", "ab", "é", "\uff5e", "😀", "😁", "😀a"];
  for (const a of names) {
    for (const b of names)
      expect(Math.sign(compareNames(a, b))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
  }
});

test("a path is within a folder only by whole names", () => {
  expect([isWithin("/a/b", "/a"), isWithin("/a", "/a"), isWithin("/a", "/")]).toEqual([true, true, true]);
  expect([isWithin("/ab", "/a"), isWithin("/", "/a")]).toEqual([false, false]);
});

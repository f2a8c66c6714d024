import * as disk from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { FileSystems } from "@tusker/filesystem";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { formatSize } from "../../src/fs/format.js";
import { parseModeChange } from "../../src/fs/mode.js";
import { runFsCommand } from "../../src/fs/shell.js";

let root: string;
const at = (path: string) => join(root, path);
const content = (path: string) => disk.readFileSync(at(path), "utf8");
const BIG = "0123456789".repeat(300);

beforeEach(() => {
  vi.stubEnv("TZ", "UTC");
  root = disk.realpathSync(disk.mkdtempSync(join(tmpdir(), "tusker-fs-")));
  disk.mkdirSync(at("d/sub"), { recursive: true });
  const files = { a: "hello\n", "d/big": BIG, "d/x": "xx\n", "d/zero": "", "d/sub/xy": "y\n" };
  for (const [path, bytes] of Object.entries(files)) disk.writeFileSync(at(path), bytes);
  for (const path of [...Object.keys(files), "d/sub"]) {
    disk.chmodSync(at(path), path === "d/sub" ? 0o755 : 0o644);
    disk.utimesSync(at(path), 1_700_000_000, 1_700_000_000);
  }
});
afterEach(() => disk.rmSync(root, { recursive: true }));

async function fs(line: string, { json = false } = {}) {
  const fileSystems = new FileSystems();
  const folder = fileSystems.locate(root);
  const printed = { out: "", err: "" };
  const code = await runFsCommand(line.split(" "), {
    fileSystems,
    folder,
    localFolder: folder,
    user: "me",
    layout: {},
    json,
    stdin: () => Readable.from([Buffer.from("typed\n")]),
    async stdout(bytes) {
      printed.out += Buffer.from(bytes);
    },
    stderr(text) {
      printed.err += text;
    },
  });
  return { code, ...printed };
}

const OWNERS = `${process.getuid!()} ${process.getgid!()}`;

test.each([
  [
    "-ls -h d",
    "Found 4 items",
    `-rw-r--r--   1 ${OWNERS}      2.9 K 2023-11-14 22:13 d/big`,
    `drwxr-xr-x   - ${OWNERS}          0 2023-11-14 22:13 d/sub`,
    `-rw-r--r--   1 ${OWNERS}          3 2023-11-14 22:13 d/x`,
    `-rw-r--r--   1 ${OWNERS}          0 2023-11-14 22:13 d/zero`,
  ],
  ["-ls -C -R", "a", "d", "d/big", "d/sub", "d/sub/xy", "d/x", "d/zero"],
  ["-ls -C -S -r d", "d/sub", "d/zero", "d/x", "d/big"],
  ["-ls -C -d d/{s,b}*", "d/big", "d/sub"],
  ["-du d", "3000  3000  d/big", "2     2     d/sub", "3     3     d/x", "0     0     d/zero"],
  ["-du -s -h d a", "2.9 K  2.9 K  d", "6      6      a"],
  ["-count d", "           2            4               3005 d"],
  ["-count -u d", "        none             inf            none             inf d"],
  ["-stat a", "2023-11-14 22:13:20"],
  ["-stat %n|%b|%F|%a|%A|%Y|%% a", "a|6|regular file|644|rw-r--r--|1700000000000|%"],
  ["-find d -iname X*", "d/sub/xy", "d/x"],
  ["-cat a d/x", "hello", "xx"],
  ["-checksum a", "a\tNONE"],
  ["-rm -r a d", "Deleted a", "Deleted d"],
  ["-setrep -w 2 a", "Replication 2 set: a", "Waiting for a ... done"],
  ["-truncate 2 a", "Truncated a to length: 2"],
])("%s prints what Hadoop prints", async (line, ...lines) => {
  expect(await fs(line)).toEqual({ code: 0, out: `${lines.join("\n")}\n`, err: "" });
});

test.each([
  ["-ls nope", "ls: `nope': No such file or directory"],
  ["-ls no*", "ls: `no*': No such file or directory"],
  ["-cat d", "cat: `d': Is a directory"],
  ["-mkdir d", "mkdir: `d': File exists"],
  ["-mkdir p/q", "mkdir: `file:ROOT/p': No such file or directory"],
  ["-put a d/x", "put: `d/x': File exists"],
  ["-put a p/q", "put: `p/q': No such file or directory: `file:ROOT/p/q'"],
  ["-cp a d/x d/big", "cp: `d/big': Is not a directory"],
  ["-cp d d/sub", "cp: `d' to `d/sub/d': is a subdirectory of itself"],
  ["-cp -f -d a a", "cp: `a' to `a': are identical"],
  ["-appendToFile a a", "appendToFile: `a' to `a': are identical"],
  ["-mv a d/x", "mv: `d/x': File exists"],
  ["-rm d", "rm: `d': Is a directory"],
  ["-rmdir d", "rmdir: `d': Directory is not empty"],
  ["-touchz a", "touchz: `a': Not a zero-length file"],
])("%s fails and changes nothing", async (line, message) => {
  expect(await fs(line)).toEqual({ code: 1, out: "", err: `${message.replace("ROOT", root)}\n` });
  expect([content("a"), content("d/x")]).toEqual(["hello\n", "xx\n"]);
});

test.each([
  ["-nope", "-nope: Unknown command"],
  ["-ls -z", "-ls: Illegal option -z"],
  ["-mv a", "-mv: Not enough arguments: expected 2 but got 1"],
  ["-rm -r ", "-rm: Can not create a Path from an empty string"],
  ["-chmod 999 a", "-chmod: chmod : mode '999' does not match the expected pattern."],
  ["-setrep 0 a", "-setrep: replication must be >= 1"],
  ["-truncate 7 a", "-truncate: Cannot truncate to a larger file size. Current size: 6, truncate size: 7."],
])("%s is a wrong call", async (line, message) => {
  const { code, err } = await fs(line);
  expect([code, err.split("\n")[0]]).toEqual([255, message]);
});

test.each(Object.entries({ "-e a": 0, "-e nope": 1, "-d a": 1, "-f a": 0, "-s a": 0, "-z a": 1, "-r a": 0 }))(
  "-test %s exits %i in silence",
  async (operands, code) => expect(await fs(`-test ${operands}`)).toEqual({ code, out: "", err: "" }),
);

test.each([
  ["-put - new", "new", "typed\n"],
  ["-put -f a d/x", "d/x", "hello\n"],
  ["-cp d e", "e/sub/xy", "y\n"],
  ["-get d/x", "x", "xx\n"],
  ["-mv a d", "d/a", "hello\n"],
  ["-getmerge -nl -skip-empty-file d d/x", "d/x", `${BIG}\nxx\n\n`],
  ["-appendToFile d/x d/x a", "a", "hello\nxx\nxx\n"],
  ["-touchz new[1]", "new[1]", ""],
])("%s writes %s", async (line, path, expected) => {
  expect(await fs(line)).toEqual({ code: 0, out: "", err: "" });
  expect(content(path)).toBe(expected);
});

test("a path that fails does not stop the others", async () => {
  expect(await fs("-cat a nope d/x")).toMatchObject({ code: 1, out: "hello\nxx\n" });
  expect(await fs("-rm -f nope no* a")).toEqual({ code: 0, out: "Deleted a\n", err: "" });
});

test("-head and -tail give a KiB", async () => {
  expect((await fs("-head d/big")).out).toBe(BIG.slice(0, 1024));
  expect((await fs("-tail d/big")).out).toBe(BIG.slice(-1024));
});

test("-text decompresses, and names a file that is cut short", async () => {
  disk.writeFileSync(at("z"), gzipSync("zipped\n"));
  expect((await fs("-text z a")).out).toBe("zipped\nhello\n");
  disk.truncateSync(at("z"), 15);
  expect(await fs("-text z")).toMatchObject({
    code: 1,
    err: expect.stringContaining("`z': The file is cut short"),
  });
});

test("a copy that fails leaves the old target and no temporary file", async () => {
  disk.symlinkSync("gone", at("broken"));
  disk.renameSync(at("broken"), at("d/sub/a"));
  disk.mkdirSync(at("e/sub"), { recursive: true });
  disk.writeFileSync(at("e/sub/a"), "old");
  expect((await fs("-cp -f d/sub e")).code).toBe(1);
  expect([content("e/sub/a"), disk.readdirSync(at("e/sub"))]).toEqual(["old", ["a", "xy"]]);
});

test("a link back up the tree is reported and not followed", async () => {
  disk.symlinkSync("..", at("d/sub/up"));
  expect(await fs("-find d -name xy")).toMatchObject({ code: 1, out: "d/sub/xy\n" });
});

test("modes and times are set, and -p keeps them", async () => {
  await fs("-chmod -R go-r d");
  await fs("-touch -m -t 20200102:030405 d/sub/xy");
  await fs("-cp -p d e");
  expect((await fs("-stat %a,%y e/sub/xy")).out).toBe("600,2020-01-02 03:04:05\n");
});

test("--json gives one array of records", async () => {
  expect(JSON.parse((await fs("-ls d/sub", { json: true })).out)).toMatchObject([
    { path: at("d/sub/xy"), size: 2 },
  ]);
  expect(JSON.parse((await fs("-find d -name none", { json: true })).out)).toEqual([]);
});

test.each([
  ["750", 0o750],
  ["u+x,go=", 0o700],
  ["-w", 0o444],
  ["a+X", 0o644],
  ["+t", 0o1644],
])("mode %s applies to a file of mode 644", (change, mode) => {
  expect(parseModeChange(change)!({ mode: 0o644, isDirectory: false })).toBe(mode);
});

test("short sizes are Hadoop's", () => {
  const sizes = [1023, 4096, 168_894, 2 ** 20 - 1, 3 * 2 ** 30];
  expect(sizes.map((size) => formatSize(size, true))).toEqual(["1023", "4 K", "164.9 K", "1.0 M", "3 G"]);
});

import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { job, NATIVE_JOB, nativePackage, project } from "./project.js";

const NODE_IMPORTS = 'import * as fs from "node:fs"; import { execFileSync } from "node:child_process";';

test("maps and reducers find files and archives under their names, and can run them", async () => {
  const user = project({
    "in.txt": "x\n",
    "data/rates.txt": "1.5",
    "kit/greet": "#!/bin/sh\nprintf hello",
    "job.ts": job(
      `map: (_, { emit }) => emit(fs.readFileSync("rates.txt", "utf8"), fs.readFileSync("all/rates.txt", "utf8")),
       reduce: (key, values, { emit }) => emit([key, ...values], execFileSync("./tools/greet").toString())`,
      NODE_IMPORTS,
    ),
  });
  chmodSync(join(user.cwd, "kit/greet"), 0o755);
  execFileSync("tar", ["-czf", "kit.tgz", "-C", "kit", "."], { cwd: user.cwd });
  const { stdout } = await user.run(
    "job.ts",
    "in.txt",
    "--files",
    "data/rates.txt,data#all",
    "--archives",
    "kit.tgz#tools",
  );
  expect([stdout, user.leftovers()]).toEqual(["1.5\t1.5\thello\n", []]);
});

test("a task that writes to a side file fails, and the original stays as it was", async () => {
  const user = project({
    "in.txt": "x\n",
    rates: "1",
    "job.ts": job('map() { fs.appendFileSync("rates", "0"); }', NODE_IMPORTS),
  });
  const { code, stderr } = await user.run("job.ts", "in.txt", "--files", "rates", "-D", "task.maxAttempts=1");
  expect([code, user.read("rates")]).toEqual([1, "1"]);
  expect(stderr).toMatch(/EACCES|changed the side file rates/);
});

const lookUp = job(
  "tables: [cities], map: (line, { emit }) => emit(line, cities.all(line).map(({ city }) => city)), reducers: 0",
  'import { table } from "tusker"; const cities = table("cities", { input: jsonl(), key: (row) => row.id });',
);

test("a table may be a folder of compressed files, given in place of the one that the job names", async () => {
  const user = project({
    "in.txt": "a\n",
    "job.ts": lookUp,
    "old/part-0.gz": gzipSync('{"id":"a","city":"Oslo"}\n'),
    "old/part-1": '{"id":"a","city":"Rome"}\n',
    "old/_notes": "no JSON",
  });
  expect((await user.run("job.ts", "in.txt", "--files", "old#cities")).stdout).toBe("a\tOslo\tRome\n");
});

test("a missing table is named before the job starts, and a bad row with its line", async () => {
  const user = project({ "in.txt": "a\n", "job.ts": lookUp });
  expect((await user.run("job.ts", "in.txt")).stderr).toContain("side file cities does not exist");
  user.write("cities", '{"id":"a"}\n{oops\n');
  expect((await user.run("job.ts", "in.txt")).stderr).toMatch(/in the table cities, line 2 .*\n +\{oops/);
});

test("a package with a native add-on works embedded", async () => {
  const user = project({ "in.txt": "123456789\n", "job.ts": NATIVE_JOB });
  mkdirSync(join(user.cwd, "node_modules/@node-rs"), { recursive: true });
  symlinkSync(realpathSync(nativePackage), join(user.cwd, "node_modules/@node-rs/crc32"));
  expect((await user.run("job.ts", "in.txt")).stdout).toBe("cbf43926\n");
});

test("- reads standard input, in its place among the inputs", async () => {
  const user = project({
    "a.txt": "first\n",
    "job.ts": job("map: (line, { emit, file }) => emit(line, file.split('/').at(-1)), reducers: 0"),
  });
  const { child, exited } = user.start("job.ts", "a.txt", "-", "a.txt");
  child.stdin.end("piped\n");
  expect(await text(child.stdout)).toBe("first\ta.txt\npiped\tstdin\nfirst\ta.txt\n");
  expect([await exited, user.leftovers()]).toEqual([0, []]);
});

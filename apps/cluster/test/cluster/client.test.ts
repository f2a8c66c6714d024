import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { runJob } from "../../dist/index.js";
import { STAGING_FOLDER } from "../../src/cluster/hdfs-folders.js";
import { example, job, NATIVE_JOB, nativePackage } from "../run/project.js";
import { eventually, useCluster } from "./support.js";

const cluster = useCluster("--nodes", "1");

test("side files come from the disk and from HDFS, are kept for the next job, and are never stale", async () => {
  const reading = job(
    "map: (name, { emit }) => emit(fs.readFileSync(name, 'utf8'), fs.realpathSync(name)), reducers: 0",
    'import * as fs from "node:fs";',
  );
  cluster.write("read.ts", reading);
  cluster.write("names", "rates\nkit/rates\n");
  cluster.write("rates", "1");
  execFileSync("tar", ["-cf", "kit.tar", "rates"], { cwd: cluster.cwd });
  await cluster.tusker("fs", "-put", "kit.tar", "/kit.tar");
  const run = async () => {
    const stdout = await cluster.tusker(
      "run",
      "read.ts",
      "names",
      "--files",
      "rates",
      "--archives",
      "hdfs:///kit.tar#kit",
    );
    return stdout.split("\n", 2).map((line) => line.split("\t"));
  };
  const [file, archived] = await run();
  cluster.write("rates", "2");
  const [changed, archivedAgain] = await run();
  expect([file![0], changed![0], archived![0]]).toEqual(["1", "2", "1"]);
  expect(archivedAgain).toEqual(archived);
});

test("a chain reads standard input, leaves nothing in HDFS, and cannot be detached", async () => {
  const { child, result } = cluster.start("run", example("top-n.ts"), "-", "-D", "top=1");
  child.stdin.end("b a b\n");
  expect((await result()).stdout).toBe("b\t2\n");
  await eventually(async () =>
    expect(await cluster.tusker("fs", "-ls", STAGING_FOLDER)).not.toContain("job_"),
  );
  const detached = await cluster.attempt("run", example("top-n.ts"), "-", "--detach", "-o", "hdfs:///top");
  expect([detached.code, detached.stderr]).toEqual([2, expect.stringContaining("nohup")]);
});

test("rejected records reach a local output folder", async () => {
  cluster.write("parse.ts", job("input: jsonl()"));
  cluster.write("dirty", '"a"\n{oops\n');
  await cluster.tusker("run", "parse.ts", "dirty", "-o", "parsed", "--max-bad-records", "1");
  expect(readdirSync(join(cluster.cwd, "parsed/_rejected"))).toEqual(["part-m-00000.jsonl"]);
});

test("runJob brings back the records of a broadcast join", async () => {
  cluster.write("users.jsonl", '{"user":"u1","city":"Oslo"}\n{"user":"u2","city":"Bern"}\n');
  cluster.write("orders", '{"user":"u1","cents":5}\n{"user":"u2","cents":1}\n{"user":"u1","cents":6}\n');
  const { records } = await runJob(example("broadcast-join.ts"), {
    cluster: cluster.folder,
    inputs: [join(cluster.cwd, "orders")],
    files: [join(cluster.cwd, "users.jsonl")],
    settings: { "job.reducers": 2 },
  });
  expect(records).toEqual([
    ["Bern", 1],
    ["Oslo", 11],
  ]);
});

test("a native import is refused at submission, and the remedy works", async () => {
  const scope = dirname(realpathSync(nativePackage));
  mkdirSync(join(cluster.cwd, "node_modules/@node-rs"), { recursive: true });
  for (const name of readdirSync(scope))
    cpSync(realpathSync(join(scope, name)), join(cluster.cwd, "node_modules/@node-rs", name), {
      recursive: true,
    });
  cluster.write("digits", "123456789\n");
  cluster.write("native.ts", NATIVE_JOB);
  const { stderr } = await cluster.attempt("run", "native.ts", "digits");
  expect(stderr).toMatch(/cannot be bundled for a cluster: @node-rs\/crc32.*--files node_modules/);

  const shipped = job(
    'setup() { addOn = createRequire(process.cwd() + "/")("@node-rs/crc32"); }, map: (line, { emit }) => emit(addOn.crc32(line).toString(16))',
    'import { createRequire } from "node:module"; let addOn;',
  );
  cluster.write("shipped.ts", shipped);
  expect(await cluster.tusker("run", "shipped.ts", "digits", "--files", "node_modules")).toBe("cbf43926\n");
});

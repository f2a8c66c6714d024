import { chmodSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { example, job, project } from "./project.js";

const wordcount = example("wordcount.ts");

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie where process 1 does not collect it.
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z");
  } catch {
    return false;
  }
}

describe("a wrong call or job gives one message and leaves nothing", () => {
  const files = {
    "in.txt": "a\n",
    "latin1.txt": Uint8Array.of(0x63, 0x0a, 0x63, 0xe8, 0x0a, 0x63, 0xe9),
    "short.gz": gzipSync("a\n").subarray(0, -5),
    "taken/notes.txt": "mine",
    "broken.ts": "export default {\n  map(: 1\n};",
    "unresolved.ts": 'import "not-installed";',
    "unexported.ts": "export const job = {};",
    "misspelt.ts": job("reducer() {}"),
    "date.ts": job("map: (line, { emit }) => emit(line, new Date())"),
    "twice.ts": job("reduce(key, values) { [...values]; [...values]; }"),
    "combine.ts": job(
      'map(line, { emit }) { emit(line, 1); emit(line, 1); }, combine() { throw new Error("no sum"); }',
    ),
    "exit.ts": job('map() { console.error("no rates file"); process.exit(3); }'),
    "counters.ts": job('map(_, { count }) { for (let i = 0; ; i++) count("g", "n" + i); }'),
    "length.ts": job("reduce: (key, values, { emit }) => emit(key, values.length)"),
    "stray.ts": job("map(line, { emit }) { setTimeout(() => { try { emit(line, 1); } catch {} }, 20); }"),
    "stuck.ts": "await new Promise(() => {});",
    "jsonl.ts": job("input: jsonl(), map() {}"),
  };
  test.each([
    [[wordcount, "missing.txt"], 1, "The input missing.txt does not exist"],
    [[wordcount, "*.log"], 1, "The pattern *.log matches no file"],
    [[wordcount, "/dev/stdin"], 1, "is a pipe or a device"],
    [[wordcount, "in.txt", "-o", "taken"], 1, "already exists. Choose another folder, or add --overwrite"],
    [[wordcount, "in.txt", "-o", "taken", "--overwrite"], 1, "this folder holds notes.txt"],
    [[wordcount, "in.txt", "--reducers", "many"], 2, "--reducers: job.reducers must be a whole number"],
    [[wordcount, "in.txt", "-D", "sort.buferSize=1MB"], 2, "Did you mean sort.bufferSize?"],
    [[wordcount, "latin1.txt"], 1, /encoding[\s\S]*latin1.txt, line 2 \(byte 2\)/],
    [[wordcount, "short.gz"], 1, /cut short[\s\S]*short.gz/],
    [["nowhere.ts", "in.txt"], 1, "There is no job file nowhere.ts"],
    [["broken.ts", "in.txt"], 1, "does not compile.\n  broken.ts:2:7"],
    [["unresolved.ts", "in.txt"], 1, 'Could not resolve "not-installed"'],
    [["unexported.ts", "in.txt"], 1, "default export is not a job"],
    [["misspelt.ts", "in.txt"], 1, 'no field "reducer"'],
    [["date.ts", "in.txt"], 1, "cannot be of type Date"],
    [["twice.ts", "in.txt"], 1, /read only once[\s\S]*in reduce, at the key 'a'/],
    [["combine.ts", "in.txt"], 1, /no sum\n {2}in combine, at the key 'a'\n {2}at combine.ts:4/],
    [["exit.ts", "in.txt"], 1, /4 attempts[\s\S]*exited with code 3[\s\S]*no rates file/],
    [["counters.ts", "in.txt"], 1, "may have 120 counters"],
    [["length.ts", "in.txt"], 1, "have no length"],
    [["stray.ts", "in.txt"], 1, "Await every promise"],
    [["stuck.ts", "in.txt", "-D", "task.timeout=200ms"], 1, "did not load within 0.2 s"],
    [[wordcount, "in.txt", "-o", "in.txt/out"], 1, "Choose a new folder within one that you can write to"],
    [["jsonl.ts", "in.txt"], 1, /not JSON[\s\S]*in.txt, line 1/],
  ])("%j", async (args, exitCode, message) => {
    const user = project(files);
    const before = user.list();
    const { code, stdout, stderr } = await user.run("-o", "out", ...args);
    expect(stderr).toMatch(message);
    expect(stderr.match(/^tusker:/gm)).toHaveLength(1);
    expect([code, stdout, user.list(), user.leftovers()]).toEqual([exitCode, "", before, []]);
  });
});

test("a map that throws shows the record and the user's line, after two attempts", async () => {
  const user = project({
    "in.txt": "fine\nfine\nbad\n",
    "job.ts": job("map(line) {\n  check(line);\n}", 'import { check } from "./check";'),
    "check.ts":
      'export function check(line: string): void {\n  if (line === "bad") throw new RangeError("too bad");\n}',
  });
  const { stderr } = await user.run("job.ts", "in.txt", "--split-size", "5");
  expect(stderr).toContain("2 attempts");
  expect(stderr).toContain(
    [
      "RangeError: too bad",
      `  at ${join(user.cwd, "in.txt")}, line 3 (byte 10):`,
      "    bad",
      "  at check.ts:2:29",
      '    if (line === "bad") throw new RangeError("too bad");',
      "  at job.ts:5:3",
    ].join("\n"),
  );
});

test("a task that fails at first is retried, and counted once", async () => {
  const user = project({
    "in.txt": "a\n",
    "job.ts": job(`map(line, { emit, count, task }) {
      emit(line, task.attempt); count("g", "n");
      if (task.attempt === 0) process.kill(process.pid, "SIGKILL");
      if (task.attempt === 1) throw new Error("once");
    }`),
  });
  const { stdout, stderr } = await user.run("job.ts", "in.txt");
  expect(stdout).toBe("a\t2\n");
  expect(stderr).toContain("g / n: 1\n");
});

test("a map that spins is stopped by the task timeout", async () => {
  const user = project({ "in.txt": "a\n", "job.ts": job("map() { for (;;); }") });
  const { code, stderr } = await user.run(
    "job.ts",
    "in.txt",
    "-D",
    "task.timeout=300ms",
    "-D",
    "task.maxAttempts=1",
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining("no progress for 0.3 s")]);
});

test("a task that fills its heap is told so", async () => {
  const user = project({
    "in.txt": "a\n",
    "job.ts": job("map() { for (const all = []; ; ) all.push(new Array(1e5).fill(0.5)); }"),
  });
  const { stderr } = await user.run(
    "job.ts",
    "in.txt",
    "-D",
    "task.heapSize=32MB",
    "-D",
    "task.maxAttempts=1",
  );
  expect(stderr).toContain("ran out of memory");
});

describe("a task that spins, and has started a process", () => {
  async function interrupt(signal: NodeJS.Signals) {
    const user = project({
      "in.txt": "a\n",
      "job.ts": job(
        'reduce() { console.log("pids", process.pid, spawn("sleep", ["600"]).pid); for (;;); }',
        'import { spawn } from "node:child_process";',
      ),
    });
    const { child, exited, stderr } = user.start("job.ts", "in.txt", "-o", "out");
    await vi.waitFor(() => expect(stderr()).toMatch(/pids \d+ \d+\n/), { timeout: 60_000 });
    child.kill(signal);
    const pids = /pids (\d+) (\d+)/.exec(stderr())!.slice(1).map(Number);
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 60_000 });
    return { user, code: await exited };
  }

  test("leaves no output, scratch file or process after Ctrl-C", async () => {
    const { user, code } = await interrupt("SIGINT");
    expect([code, user.list(), user.leftovers()]).toEqual([130, ["in.txt", "job.ts"], []]);
  });

  test("leaves no output or process even if the command is killed outright", async () => {
    expect((await interrupt("SIGKILL")).user.list()).not.toContain("out");
  });
});

test("a file whose name is not UTF-8 is refused, not passed over", async ({ skip }) => {
  skip(process.platform !== "linux", "other systems allow no such name");
  const user = project({ "in/a.txt": "a\n" });
  writeFileSync(Buffer.concat([Buffer.from(join(user.cwd, "in/caf")), Buffer.of(0xe9)]), "b\n");
  expect(await user.run(wordcount, "in")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Rename it"),
  });
});

describe("--overwrite", () => {
  const earlier = {
    "out/_SUCCESS": "",
    "out/part-r-00000": "old\n",
    "out/part-r-00007": "old\n",
    "in.txt": "a b\n",
  };

  test("replaces all of an earlier output", async () => {
    const user = project(earlier);
    await user.run(wordcount, "in.txt", "-o", "out", "--overwrite");
    expect([user.list("out"), user.read("out/part-r-00000")]).toEqual([
      ["_SUCCESS", "part-r-00000"],
      "a\t1\nb\t1\n",
    ]);
  });

  test("keeps a private folder private", async () => {
    const user = project(earlier);
    chmodSync(join(user.cwd, "out"), 0o700);
    expect((await user.run(wordcount, "in.txt", "-o", "out", "--overwrite")).code).toBe(0);
    expect(statSync(join(user.cwd, "out")).mode & 0o777).toBe(0o700);
  });

  test("keeps the earlier output whole if the last reducer fails", async () => {
    const user = project({
      ...earlier,
      "job.ts": job('cleanup({ task }) { if (task.index === 2) throw new Error("late"); }, reduce() {}'),
    });
    const { code } = await user.run(
      "job.ts",
      "in.txt",
      "-o",
      "out",
      "--overwrite",
      "--reducers",
      "3",
      "-D",
      "tracker.reduceSlots=1",
    );
    expect([code, user.list(), user.read("out/part-r-00000")]).toEqual([
      1,
      ["in.txt", "job.ts", "out"],
      "old\n",
    ]);
    expect(user.list("out")).toEqual(["_SUCCESS", "part-r-00000", "part-r-00007"]);
  });

  test("refuses a folder that holds an input, under any name", async () => {
    const user = project(earlier);
    symlinkSync("out", join(user.cwd, "link"));
    const { code, stderr } = await user.run(wordcount, "link", "-o", "out/", "--overwrite");
    expect([code, stderr, user.read("out/part-r-00000")]).toEqual([
      1,
      expect.stringContaining("holds the input"),
      "old\n",
    ]);
  });
});

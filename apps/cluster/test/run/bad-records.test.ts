import { spawn } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { job, project } from "./project.js";
import { printedReplay, runWithoutDebugger } from "./replay.js";

function rejected(user: ReturnType<typeof project>) {
  return user.list("out/_rejected").flatMap((name) =>
    user
      .read(`out/_rejected/${name}`)
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}

const SUM = `input: jsonl(),
  async map({ k, n }, { emit, count }) {
    emit("all", 1); count("seen", k);
    if (n < 0) throw new RangeError("negative");
    emit(n === 0 ? NaN : k, n);
  },
  combine: (a, b) => a + b`;
const LINES = [
  '{"k":"a","n":1}',
  '{"k":"b","n":-1}',
  '{"k":',
  `"${"x".repeat(200)}"`,
  '{"k":"a","n":0}',
  '{"k":"a","n":2}',
];
const dirty = () => project({ "in.jsonl": LINES.join("\n"), "job.ts": job(SUM) });
const DIRTY_RUN = ["job.ts", "in.jsonl", "-D", "input.maxRecordSize=100"];

describe("--max-bad-records", () => {
  test("keeps nothing of the promises that outlive a bad record's Promise.all", async () => {
    const user = project({
      "in.txt": "emits counts BAD\ngood\n",
      "job.ts": job(
        `async map(line, { emit, count }) {
          if (line === "good") goodRecordStarted.resolve();
          await Promise.all(line.split(" ").map(async (word) => {
            if (word === "BAD") throw new Error("bad");
            await goodRecordStarted.promise;
            if (word !== "counts") emit(word, 1);
            count("words", word);
          }));
        }`,
        "const goodRecordStarted = {};\ngoodRecordStarted.promise = new Promise((resolve) => (goodRecordStarted.resolve = resolve));",
      ),
    });
    const { stdout, stderr } = await user.run("job.ts", "in.txt", "--max-bad-records", "1");
    expect(stdout).toBe("good\t1\n");
    expect(stderr.match(/words \/.*/g)).toEqual(["words / good: 1"]);
  });

  test("lists records that throw, do not parse or are too large, and keeps nothing of them", async () => {
    const user = dirty();
    const { stderr } = await user.run(
      ...DIRTY_RUN,
      "--max-bad-records",
      "4",
      "--split-size",
      "40",
      "-o",
      "out",
    );
    expect(user.read("out/part-r-00000")).toBe("a\t3\nall\t2\n");
    expect(stderr).toContain("4 bad records set aside in out/_rejected");
    expect(stderr.match(/seen.*/g)).toEqual(["seen / a: 2"]);
    const file = join(user.cwd, "in.jsonl");
    expect(rejected(user)).toEqual([
      { file, offset: 16, record: LINES[1], error: "RangeError: negative" },
      { file, offset: 33, record: LINES[2], error: expect.stringContaining("not JSON") },
      {
        file,
        offset: 39,
        record: expect.stringContaining("xxx"),
        error: expect.stringContaining("input.maxRecordSize"),
      },
      { file, offset: 242, record: LINES[4], error: expect.stringContaining("NaN") },
    ]);
    await user.run(...DIRTY_RUN, "--max-bad-records", "4", "-o", "out", "--overwrite");
    expect(user.list("out/_rejected")).toEqual(["part-m-00000.jsonl"]);
  });

  test.each([
    ["one task", "1MB"],
    ["several tasks", "16"],
  ])("is the whole job's, with %s", async (_, splitSize) => {
    const user = dirty();
    const { code, stderr } = await user.run(
      ...DIRTY_RUN,
      "--max-bad-records",
      "3",
      "--split-size",
      splitSize,
      "-o",
      "out",
    );
    expect([code, user.list()]).toEqual([1, ["in.jsonl", "job.ts"]]);
    expect(stderr).toContain("more bad records than --max-bad-records 3 allows");
    expect(stderr).toMatch(/in\.jsonl, byte \d+:/);
  });

  test("without an output folder, shows the bad records on stderr", async () => {
    const { stdout, stderr } = await dirty().run(...DIRTY_RUN, "--max-bad-records", "4");
    expect(stdout).toBe("a\t3\nall\t2\n");
    expect(stderr).toContain('"error":"RangeError: negative"');
  });

  test("sets a reduce group that throws aside whole", async () => {
    const user = project({
      "in.txt": "a\nb\nb\nb\nc\n",
      "job.ts": job(`map: (line, { emit }) => emit(line, 1),
        reduce(key, values, { emit }) { for (const n of values) { emit(key, n); if (key === "b") throw new Error("no b"); } }`),
    });
    await user.run("job.ts", "in.txt", "--max-bad-records", "1", "-o", "out");
    expect([user.read("out/part-r-00000"), rejected(user)]).toEqual([
      "a\t1\nc\t1\n",
      [{ key: "b", error: "no b" }],
    ]);
  });

  test("does not take too many counters for a bad record", async () => {
    const lines = Array.from({ length: 121 }, (_, i) => i).join("\n");
    const user = project({ "in.txt": lines, "job.ts": job('map: (line, { count }) => count("g", line)') });
    for (const splitSize of ["1MB", "300"]) {
      const { code, stderr } = await user.run(
        "job.ts",
        "in.txt",
        "--max-bad-records",
        "9",
        "--split-size",
        splitSize,
      );
      expect([code, stderr]).toEqual([1, expect.stringContaining("may have 120 counters")]);
    }
  });
});

describe("a record or group that ends its process", () => {
  const files = {
    "in.txt": "a\nexit\nb\nkill\nc\n",
    "job.ts": job(`map(line, { emit }) { emit(line, 1); if (line === "exit") process.exit(3); },
      reduce(key, _, { emit }) { emit(key); if (key === "kill") process.kill(process.pid, "SIGKILL"); }`),
  };

  test("is named in the failure", async () => {
    const { code, stderr } = await project(files).run("job.ts", "in.txt");
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /4 attempts.\n.*exited with code 3.*\n.*in.txt, byte 2:\n {4}exit\n.*--max-bad-records/,
    );
  });

  test("is skipped and listed, if the job allows bad records", async () => {
    const user = project(files);
    await user.run("job.ts", "in.txt", "--max-bad-records", "2", "-o", "out");
    expect(user.read("out/part-r-00000")).toBe("a\nb\nc\n");
    expect(rejected(user)).toMatchObject([
      { offset: 2, record: "exit", error: expect.stringContaining("exited with code 3") },
      { key: "kill", error: expect.stringContaining("SIGKILL") },
    ]);
  });
});

describe("the command that a failure prints", () => {
  async function failure() {
    const name = 'it\'s $(a) "file"\n.txt';
    const user = project({
      [name]: "bad one\nfine\nbad two\n",
      rates: "7",
      "job.ts": job(
        `map(line, { emit, params, offset }) {
          emit(line, [params.note, readFileSync("side", "utf8")]);
          if (offset === 13) throw new Error("no good");
        }`,
        'import { readFileSync } from "node:fs";',
      ),
    });
    const { stderr } = await user.run(
      "job.ts",
      name,
      "-D",
      "note=a'; `b`",
      "--files",
      "rates#side",
      "--split-size",
      "8",
    );
    return { user, command: printedReplay(stderr) };
  }

  test("replays just that record, from any directory, with the job's parameters and side files", async () => {
    const { code, stdout, stderr } = await runWithoutDebugger((await failure()).command);
    expect([code, stdout]).toEqual([1, "emit('bad two', [ \"a'; `b`\", '7' ])\n"]);
    expect(stderr).toMatch(/no good[\s\S]*bad two\n {2}at job.ts:6/);
  });

  test("waits for a debugger, which finds it paused at the record", async () => {
    // On a free port, since the usual one may be taken.
    const command = (await failure()).command.replace("--inspect-wait", "--inspect-wait=0");
    const replay = started("bash", "-c", `exec ${command}`);
    const address = await vi.waitFor(() => /ws:\/\/([^/]+)\//.exec(replay.output())![1]!, 60_000);
    const client = started(process.execPath, "inspect", address);
    await vi.waitFor(() => expect(client.output()).toMatch(/> ?\d+\s+debugger;/), 60_000);
    expect(replay.output()).not.toContain("emit(");
    client.child.kill();
    await vi.waitFor(() => expect(replay.output()).toContain("no good"), 60_000);
  });
});

function started(program: string, ...args: string[]) {
  const child = spawn(program, args);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  return { child, output: () => output };
}

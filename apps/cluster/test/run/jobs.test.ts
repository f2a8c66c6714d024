import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { example, job, project } from "./project.js";

const lines = (...rows: string[]) => rows.map((row) => `${row}\n`).join("");

describe("output", () => {
  test("-o writes Hadoop's files, empty parts included, and leaves nothing else", async () => {
    const user = project({ "in.txt": "hello a hello\n" });
    const { code, stdout, stderr } = await user.run(
      example("wordcount.ts"),
      "in.txt",
      "-o",
      "out",
      "--reducers",
      "3",
    );
    expect({ code, stdout }).toEqual({ code: 0, stdout: "" });
    expect(stderr).toContain("wordcount: 1 record in, 2 out to out (1 map, 3 reducers");
    expect(user.list("out").map((name) => [name, user.read(`out/${name}`)])).toEqual([
      ["_SUCCESS", ""],
      ["part-r-00000", ""],
      ["part-r-00001", ""],
      ["part-r-00002", "a\t1\nhello\t2\n"],
    ]);
    expect([user.list(), user.leftovers()]).toEqual([["in.txt", "out"], []]);
  });

  test("printed, it follows the reducers' input keys whatever their number, and holds no log", async () => {
    const user = project({
      "in.txt": "c\na\nd\nb\n",
      "job.ts": job(
        `map(line, { emit }) { console.log("noise from", line); emit(line, 1); },
         reduce(key, values, { emit }) { emit(-key.charCodeAt(0), key); }`,
        'console.log("noise at load");',
      ),
    });
    for (const reducers of ["1", "3", "70"]) {
      const { stdout, stderr } = await user.run("job.ts", "in.txt", "--reducers", reducers);
      expect(stdout).toBe(lines("-97\ta", "-98\tb", "-99\tc", "-100\td"));
      expect(stderr).toContain("noise from d");
    }
  });

  test("a map-only job prints in input order, with tuples as fields and objects as JSON", async () => {
    const user = project({
      "in.txt": "b\na\n",
      "job.ts": job(
        `reducers: 0, map(line, { emit }) { emit([line, 1n], { big: 2n ** 64n, list: [null] }); emit(line); }`,
      ),
    });
    const json = '{"big":18446744073709551616,"list":[null]}';
    expect((await user.run("job.ts", "in.txt", "--split-size", "2")).stdout).toBe(
      lines(`b\t1\t${json}`, "b", `a\t1\t${json}`, "a"),
    );
  });

  test("a reader that stops early ends the command quietly", async () => {
    const user = project({ "in.txt": "x\n".repeat(2_000_000), "job.ts": job("") });
    const { child, exited, stderr } = user.start("job.ts", "in.txt");
    child.stdout.once("data", () => child.stdout.destroy());
    expect([await exited, user.leftovers()]).toEqual([0, []]);
    expect(stderr()).not.toContain("EPIPE");
  });
});

describe("keys and values", () => {
  test("numbers sort by value", async () => {
    const user = project({
      "in.txt": "10\n9\n-2\n1.5\n",
      "job.ts": job("map: (line, { emit }) => emit(Number(line))"),
    });
    expect((await user.run("job.ts", "in.txt", "--reducers", "2")).stdout).toBe(
      lines("-2", "1.5", "9", "10"),
    );
  });

  test("strings sort by UTF-8, and are reduced once, over many background spills", async () => {
    const user = project({
      "in.txt": "😀\n～\n".repeat(30_000),
      "job.ts": job(
        "map: (line, { emit }) => emit(line, 1e6), reduce: (key, values, { emit }) => emit(key, [...values].length)",
      ),
    });
    const { stdout, stderr } = await user.run(
      "job.ts",
      "in.txt",
      "-D",
      "sort.bufferSize=64KB",
      "-D",
      "io.sort.factor=2",
      "--json",
    );
    expect(stdout).toBe(lines("～\t30000", "😀\t30000"));
    expect(
      JSON.parse(stderr.split("\n").at(-2)!).counters.find(({ name }) => name === "SPILLS").value,
    ).toBeGreaterThan(4);
  });

  test.each([
    { when: "with one spill", fields: "", buffer: "64MB", spilled: 9000 },
    { when: "with spills and their merge", fields: "", buffer: "64KB", spilled: 18_000 },
    { when: "after combine", fields: "combine: (a, b) => a + b", buffer: "64MB", spilled: 3000 },
  ])("SPILLED_RECORDS counts each writing of a pair $when", async ({ fields, buffer, spilled }) => {
    const user = project({
      "in.txt": "x\n",
      "job.ts": job(`map(_, { emit }) { for (let i = 0; i < 9000; i++) emit(i % 3000, "v"); }, ${fields}`),
    });
    const { stdout } = await user.run(
      "job.ts",
      "in.txt",
      "-D",
      `sort.bufferSize=${buffer}`,
      "-o",
      "out",
      "--json",
    );
    expect(JSON.parse(stdout).counters).toContainEqual(
      expect.objectContaining({ name: "SPILLED_RECORDS", value: spilled }),
    );
  });

  test("values arrive in input order from several maps", async () => {
    const user = project({
      "in/1": "k\tc\n",
      "in/2": "k\ta\n",
      "in/3": "k\tb\n",
      "job.ts": job(`input: keyValue(), reduce: (key, values, { emit }) => emit(key, [...values].join(""))`),
    });
    const { stdout, stderr } = await user.run("job.ts", "in", "--split-size", "4");
    expect(stdout).toBe("k\tcab\n");
    expect(stderr).toContain("3 maps");
  });

  test("ids beyond 2^53 stay apart, with their digits", async () => {
    const ids = ["9007199254740992", "9007199254740993", "1152921504606846976"];
    const user = project({
      "in.jsonl": `${[...ids, ids[1]].map((id) => `{"id":${id}}`).join("\n")}\n\n`,
      "job.ts": job("input: jsonl(), map: (row, { emit }) => emit(row.id, 1), combine: (a, b) => a + b"),
    });
    expect((await user.run("job.ts", "in.jsonl")).stdout).toBe(
      lines(`${ids[0]}\t1`, `${ids[1]}\t2`, `${ids[2]}\t1`),
    );
  });
});

describe("input", () => {
  test("folders and globs are read in name order, gzip too, without hidden files", async () => {
    const user = project({
      "in/a.txt": "a\n",
      "in/b/c.txt.gz": gzipSync("c\n"),
      "in/_SUCCESS": "hidden\n",
      "in/.git/x.txt": "hidden\n",
      "in/empty": "",
      "job.ts": job("reducers: 0"),
    });
    expect((await user.run("job.ts", "in", "in/**", "in/*/*.{txt,gz}")).stdout).toBe(
      lines("a", "c", "a", "c", "c"),
    );
  });

  test("a glob follows linked folders, and takes braces in an existing folder's name as they are", async () => {
    const user = project({
      "x{a,b}/1.txt": "1\n",
      "xa/1.txt": "wrong\n",
      "real/2.txt": "2\n",
      "job.ts": job("reducers: 0"),
    });
    symlinkSync("../real", join(user.cwd, "x{a,b}/link"));
    expect((await user.run("job.ts", "x{a,b}/**/*.txt")).stdout).toBe(lines("1", "2"));
  });

  test("an empty input gives an empty result", async () => {
    const user = project({ empty: "" });
    expect((await user.run(example("wordcount.ts"), "empty", "-o", "out")).code).toBe(0);
    expect(user.list("out")).toEqual(["_SUCCESS", "part-r-00000"]);
  });

  test("a named encoding is decoded, with or without a map", async () => {
    const user = project({
      in: Uint8Array.of(0x63, 0xe9, 0x0a, 0x63, 0xe8),
      "job.ts": job(`input: text({ encoding: "latin1" })`),
    });
    expect((await user.run("job.ts", "in")).stdout).toBe(lines("cè", "cé"));
  });
});

describe("the job's functions", () => {
  test("may be async, and see params, positions and counters", async () => {
    const user = project({
      "in.txt": "é\nb\n",
      "job.ts": job(
        `async setup({ params }) { await setImmediate(); prefix = params.prefix; },
         async map(line, { emit, count, file, offset }) { await setImmediate(); count("lines", "seen", 2); emit(basename(file), offset); },
         async reduce(key, values, { emit }) { for (const value of values) { await setImmediate(); emit(prefix + key, value); } },
         async cleanup({ emit, task }) { await setImmediate(); if (task.kind === "reduce") emit("end", task.index); }`,
        'import { setImmediate } from "node:timers/promises"; import { basename } from "node:path"; let prefix;',
      ),
    });
    const { stdout, stderr } = await user.run("job.ts", "in.txt", "-D", "prefix=>", "--reducers", "2");
    expect(stdout).toBe(lines(">in.txt\t0", ">in.txt\t3", "end\t0", "end\t1"));
    expect(stderr).toContain("lines / seen: 4");
  });

  test("a cleanup that flushes a map's state adds nothing from the reduce side", async () => {
    const user = project({
      "in.txt": "a\nb\n",
      "job.ts": job(
        `map() { seen++; }, cleanup({ emit }) { emit("seen", seen); }, combine: (a, b) => a + b`,
        "let seen = 0;",
      ),
    });
    expect((await user.run("job.ts", "in.txt")).stdout).toBe("seen\t2\n");
  });

  test("may use an enum, top-level await and a CommonJS package", async () => {
    const user = project({
      "in.txt": "a/b\n",
      "node_modules/last/index.js": 'module.exports = require("path").basename;',
      "job.ts": job(
        "map: (line, { emit }) => emit(last(line), Size.Large)",
        'import last from "last"; enum Size { Small, Large } await 0;',
      ),
    });
    expect((await user.run("job.ts", "in.txt")).stdout).toBe("b\t1\n");
  });

  test("each attempt has its own folder, and a process is reused as set", async () => {
    const user = project({
      "in.txt": "1\n2\n3\n4\n",
      "job.ts": job("reducers: 0, map: (_, { emit }) => emit(process.pid, process.cwd())"),
    });
    const distinct = async (...args: string[]) => {
      const { stdout } = await user.run(
        "job.ts",
        "in.txt",
        "--split-size",
        "2",
        "-D",
        "tracker.mapSlots=1",
        ...args,
      );
      const rows = stdout
        .trim()
        .split("\n")
        .map((row) => row.split("\t"));
      return [0, 1].map((column) => new Set(rows.map((row) => row[column])).size);
    };
    expect(await distinct()).toEqual([1, 4]);
    expect(await distinct("-D", "task.perProcess=2")).toEqual([2, 4]);
  });
});

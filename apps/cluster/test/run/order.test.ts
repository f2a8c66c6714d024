import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_FILE } from "../../src/entries.js";
import { defineJob, testJob } from "../../src/index.js";
import { example, job, project } from "./project.js";

const lines = (text: string) => text.split("\n").slice(0, -1);
const partsOf = (user: ReturnType<typeof project>, folder: string) =>
  user
    .list(folder)
    .filter((name) => name.startsWith("part-"))
    .map((name) => lines(user.read(`${folder}/${name}`)));

const CASELESS = "compare: (a, b) => a.toLowerCase().localeCompare(b.toLowerCase())";

test("examples/max-temperature.ts", async () => {
  const user = project({ in: "1950-01-01,a,-1.1\n1949-03-24,a,11.1\n1950-05-15,b,2.2\n1949-04-01,b,\n" });
  expect((await user.run(example("max-temperature.ts"), "in")).stdout).toBe("1949\t11.1\n1950\t2.2\n");
});

test("examples/sessions.ts", async () => {
  const clicks = [
    ["b", 10_000],
    ["a", 9000],
    ["a", 900],
    ["b", 9000],
    ["a", 10],
    ["a", 1000],
  ];
  const user = project({ in: clicks.map(([user, seconds]) => JSON.stringify({ user, seconds })).join("\n") });
  const { stdout } = await user.run(example("sessions.ts"), "in", "--reducers", "3", "--split-size", "80");
  expect(lines(stdout)).toEqual([
    'a\t{"start":10,"end":1000,"clicks":3}',
    'a\t{"start":9000,"end":9000,"clicks":1}',
    'b\t{"start":9000,"end":10000,"clicks":2}',
  ]);
});

test("a total sort of keys that share a first part gives even parts, and the same however it is split", async () => {
  const keys = [0, 1].flatMap((first) => Array.from({ length: 10_000 }, (_, i) => `${first}\t${i + 1}`));
  const user = project({
    in: keys.toReversed().join("\n"),
    "job.ts": job(
      'map: (line, { emit }) => emit(line.split("\\t").map(Number)), totalOrder: true, reducers: 8',
    ),
  });
  await user.run("job.ts", "in", "-o", "out");
  await user.run("job.ts", "in", "-o", "again", "--split-size", "50KB");
  const parts = partsOf(user, "out");
  expect(parts.flat()).toEqual(keys);
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan((1.2 * keys.length) / 8);
  expect(partsOf(user, "again")).toEqual(parts);
  expect(user.leftovers()).toEqual([]);
});

test("a map that fails while it is sampled shows its record, and leaves nothing", async () => {
  const user = project({
    in: "1\nx\n",
    "job.ts": job("map: (n, { emit }) => emit(BigInt(n)), totalOrder: true"),
  });
  const { code, stderr } = await user.run("job.ts", "in", "-o", "out", "--reducers", "2");
  expect(stderr).toContain("in, line 2");
  expect([code, user.list(), user.leftovers()]).toEqual([1, ["in", "job.ts"], []]);
});

test("without reduce, keys that compare equal each stay as they were, in input order", async () => {
  const user = project({
    in: "b\t1\nA\t2\nB\t3\na\t4\nb\t5\nA\t6\n",
    "job.ts": job(`input: keyValue(), ${CASELESS}`),
  });
  const { stdout } = await user.run("job.ts", "in", "--reducers", "2");
  expect(stdout).toBe("A\t2\na\t4\nA\t6\nb\t1\nB\t3\nb\t5\n");
});

test("what setup and cleanup emit is printed around keys in the order of compare", async () => {
  const hook = (text: string) => `({ task, emit }) => task.kind === "reduce" && emit("${text}")`;
  const user = project({
    in: "c\nB\na\nb\n",
    "job.ts": job(`${CASELESS}, partition: (key, n) => key.toLowerCase().charCodeAt(0) % n,
      reduce: (key, values, { emit, task }) => emit(key, [[...values].length, task.index]),
      setup: ${hook("start")}, cleanup: ${hook("end")}`),
  });
  const { stdout } = await user.run("job.ts", "in", "--reducers", "2");
  expect(stdout).toBe("start\nstart\na\t1\t1\nB\t2\t0\nc\t1\t1\nend\nend\n");
  expect(user.leftovers()).toEqual([]);
});

test("lines that are sorted without being decoded can be descending too", async () => {
  const user = project({
    in: "a\t1\nab\t2\né\t3\n\t4\n",
    "job.ts": job('input: keyValue(), order: ["desc"]'),
  });
  expect((await user.run("job.ts", "in", "--reducers", "2")).stdout).toBe("é\t3\nab\t2\na\t1\n\t4\n");
});

test.each([
  [
    "partition: () => 2",
    /partition returned 2\. Return a whole number from 0 to 1\.\s+in partition, at the key 'a'/,
  ],
  ["partition: (key, value, reducers) => 0", /partition takes \(key, reducers\)/],
  ["partition: () => 0, compare: (a, b) => a < b", /compare returned (true|false)\. Return a number/],
  [`order: ["desc"], ${CASELESS}`, /both "order" and "compare"/],
  ['order: "desc"', /"order" must be an array/],
])("a job with %s is told what is wrong", async (fields, message) => {
  const user = project({ in: "a\nb\n", "job.ts": job(`reducers: 2, ${fields}`) });
  expect(await user.run("job.ts", "in")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

// TUSKER_FULL_SIZE=1 makes it 1 GB under a 256 MB heap.
const [valueMegabytes, heapMegabytes] = process.env.TUSKER_FULL_SIZE ? [1000, 256] : [100, 48];

test("a key whose values outgrow the heap streams through, and is named as hot", async () => {
  const user = project({
    in: `${"cold\n".repeat(10)}${"hot\n".repeat(valueMegabytes)}`,
    "job.ts": job(`map(key, { emit }) { for (let i = 0; i < 1000; i++) emit(key, "x".repeat(1000)); },
      reduce(key, values, { emit }) { let bytes = 0; for (const value of values) bytes += value.length; emit(key, bytes); }`),
  });
  const { stdout, stderr } = await user.run(
    "job.ts",
    "in",
    "--reducers",
    "2",
    "-D",
    `task.heapSize=${heapMegabytes}MB`,
  );
  expect(stdout).toBe(`cold\t10000000\nhot\t${valueMegabytes * 1e6}\n`);
  const share = Math.round((100 * valueMegabytes) / (valueMegabytes + 10));
  expect(stderr).toContain(`Hot key 'hot': ${share}% of the reducers' values`);
});

test("examples/total-sort", async () => {
  const user = project({ in: Array.from({ length: 2000 }, (_, i) => `k${(i * 7) % 2000}\t${i}\n`).join("") });
  cpSync(example("total-sort"), user.cwd, { recursive: true });
  mkdirSync(join(user.cwd, "node_modules"));
  symlinkSync(dirname(PACKAGE_FILE), join(user.cwd, "node_modules/tusker"));
  await user.run("sort.ts", "in", "-o", "sorted", "--reducers", "3");
  const { stdout } = await user.shell('"$0" look-up.mjs sorted k0 k1400 k994 k2000');
  expect(stdout).toBe("k0\t0\nk1400\t200\nk994\t142\nk2000\t(not found)\n");
  expect(user.list("sorted")).toEqual(["_SUCCESS", "part-r-00000", "part-r-00001", "part-r-00002"]);
});

test("keys that compare equal are one key on any number of reducers, in testJob and in check", async () => {
  const words = [..."aBcDAbCd"];
  const counting = defineJob({
    map: (word, { emit }) => emit(word, 1),
    combine: (a, b) => a + b,
    compare: (a, b) => a.toLowerCase().localeCompare(b.toLowerCase()),
  });
  expect((await testJob(counting, words, { reducers: 3 })).records).toEqual(
    [..."aBcD"].map((word) => [word, 2]),
  );

  const user = project({
    in: words.join("\n"),
    "job.ts": job(`map: (word, { emit }) => emit(word, 1), combine: (a, b) => a + b, ${CASELESS}`),
  });
  expect(await user.command("check", "job.ts", "in")).toMatchObject({ code: 0 });
});

import { expect, test } from "vitest";
import { job, project } from "../run/project.js";
import { JOBS, ROWS } from "./jobs.js";

async function exported(source: string, files: Record<string, string> = {}) {
  const { command, shell, ...rest } = project({ "job.ts": source, INPUT: ROWS, ...files });
  const result = await command("export", "job.ts", "--json", "-D", "mark=m");
  expect(result.code, result.stderr).toBe(0);
  return { ...rest, command, shell, recipes: JSON.parse(result.stdout) };
}

test.each(Object.entries(JOBS))(
  "the stages of the %s job, joined by sort, print what run prints",
  async (_, source) => {
    const { shell, run, recipes } = await exported(source);
    const stage = "node job.export.mjs";
    const [expected, plain, inParts] = await Promise.all([
      run("job.ts", "INPUT", "-D", "mark=m"),
      shell(recipes.shell),
      shell(`{ (echo 1; tail -n +301 INPUT) | ${stage} map --numbered; (echo 0; head -300 INPUT) | ${stage} map --numbered; } |
      LC_ALL=C sort | ${stage} combine | ${stage} reduce`),
    ]);
    expect(expected.stdout).not.toBe("");
    expect(plain.stdout, plain.stderr).toBe(expected.stdout);
    expect(inParts.stdout, inParts.stderr).toBe(expected.stdout);
  },
);

test("the recipe for Hadoop Streaming keeps groups together and values in order, over several maps", async () => {
  const { shell, run, read, recipes } = await exported(JOBS.secondarySort);
  const streamed = await shell(
    `${recipes.hadoop.replace("mapred", "tusker")} -D mapred.map.tasks=3 -numReduceTasks 2`,
  );
  expect(streamed.code, streamed.stderr).toBe(0);
  const lines = (text: string) => text.split("\n").sort();
  const expected = await run("job.ts", "INPUT");
  expect(lines(read("OUTPUT/part-00000") + read("OUTPUT/part-00001"))).toEqual(lines(expected.stdout));
});

test("the recipes ask for as many reducers as the job does", async () => {
  const { recipes } = await exported(job("reducers: 3"));
  expect(recipes.hadoop).toContain("-numReduceTasks 3");
  expect(recipes.spark).toContain("repartitionAndSortWithinPartitions(3, ");
});

test("large integers in JSON stay exact, and counters become reporter lines", async () => {
  const source = job(
    `input: jsonl(), reducers: 0, map({ id }, { emit, count }) { emit(id, 1); count("ids", "seen"); }`,
  );
  const { shell, recipes } = await exported(source, { INPUT: '{"id":9007199254740993}\n\n{"id":1}\n' });
  expect(await shell(recipes.shell)).toEqual({
    stdout: "9007199254740993\t1\n1\t1\n",
    stderr: "reporter:counter:ids,seen,2\n",
    code: 0,
  });
});

test("a job without map splits its lines at its own separator", async () => {
  const { shell, recipes } = await exported(job('input: keyValue({ separator: "=" })'), {
    INPUT: "b=1\na=2=3\n",
  });
  expect((await shell(recipes.shell)).stdout).toBe("a\t2=3\nb\t1\n");
});

test("a stage refuses lines out of order, lines of another kind, and what the context cannot give", async () => {
  const { shell } = await exported(
    job("map(line, context) { context.emit(line, line ? 1 : context.offset); }"),
  );
  const stage = "node job.export.mjs";
  const results = await Promise.all(
    [`${stage} map < INPUT | ${stage} reduce`, `${stage} reduce < INPUT`, `echo | ${stage} map`].map(shell),
  );
  expect(results).toMatchObject([
    { code: 1, stderr: expect.stringContaining("The input is not sorted") },
    { code: 1, stderr: expect.stringContaining("not from the map or combine stage") },
    { code: 1, stderr: expect.stringContaining("context.offset is not available") },
  ]);
});

test("what cannot work in another engine is refused by name, and no file is written", async () => {
  const source = job(`input: text({ encoding: "latin1" }), compare: () => 0, partition: () => 0`);
  const { command, list } = project({ "job.ts": source });
  const { code, stderr } = await command("export", "job.ts");
  expect(code).toBe(1);
  expect(stderr).toMatch(/compare: .*\n {2}partition: .*\n {2}input's encoding: /);
  expect(list()).toEqual(["job.ts"]);
});

test("a file that is not an earlier export is never replaced", async () => {
  const { command, read } = project({ "job.mjs": job("") });
  expect(await command("export", "job.mjs", "-o", "job.mjs")).toMatchObject({ code: 2 });
  expect(read("job.mjs")).toBe(job(""));
});

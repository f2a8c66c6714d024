import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/workspace.mjs";
import { run, scratchFolders, writeFiles } from "../support.js";
import { npmInstall, typeCheck } from "./project.js";

const newFolder = scratchFolders();
const wordCount = readFileSync(join(root, "examples/wordcount.ts"), "utf8");

/** Of the last commit: what is not committed does not reach users. */
async function freshClone(): Promise<string> {
  const clone = newFolder();
  await run(clone, "git", "clone", "--quiet", root, ".");
  return clone;
}

describe("npm start, in a fresh clone", () => {
  let clone: string;
  const start = (cwd: string, ...args: string[]) => run(cwd, "npm", "start", "--silent", "--", ...args);
  beforeAll(async () => {
    clone = await freshClone();
  });

  test("installs, builds and counts the sample's words, and leaves git nothing to report", async () => {
    expect(await start(clone)).toMatch(/^and\t1\nat\t3\n.*\nthe\t6\n/s);
    expect(await run(clone, "git", "status", "--porcelain")).toBe("");
  });

  test("runs any command, with paths from where the user stands", async () => {
    expect(await start(join(clone, "examples"), "run", "wordcount.ts", "sample.txt")).toContain("herd\t3\n");
  });

  test("builds again after an edit, and shows why if that fails", async () => {
    writeFileSync(join(clone, "apps/cluster/src/broken.ts"), "export const count: number = 'many';\n");
    await expect(start(clone)).rejects.toThrow("broken.ts");
  });
});

const routes = {
  async "the packed tarball"() {
    const clone = await freshClone();
    return join(clone, (await run(clone, "npm", "pack", "--silent")).trim());
  },
  git: async () => `git+${pathToFileURL(await freshClone())}`,
};

describe.each(Object.entries(routes))("tusker, installed from %s", (_, source) => {
  const home = newFolder({ "job.ts": wordCount, "in.txt": "b a b\n" });
  const tusker = (cwd: string, ...args: string[]) =>
    run(cwd, join(home, "node_modules/.bin/tusker"), ...args);
  beforeAll(async () => npmInstall(home, await source()));

  test("runs a job", async () => {
    expect(await tusker(home, "run", "job.ts", "in.txt")).toBe("a\t1\nb\t2\n");
  });

  test("has the libraries that it loads only on demand", async () => {
    writeFiles(home, {
      "tusker.yaml": "{ scheduler: { name: fair, file: fair.xml }, shuffle: { compress: true } }",
      "fair.xml": "<allocations/>",
    });
    expect(await tusker(home, "run", "job.ts", "in.txt", "--config", "tusker.yaml")).toBe("a\t1\nb\t2\n");
  });

  test("serves the dashboard and its API", async () => {
    onTestFinished(async () => void (await tusker(home, "cluster", "down")));
    const { dashboard } = JSON.parse(await tusker(home, "cluster", "up", "--nodes", "1", "--json"));
    const headers = { authorization: `Bearer ${(await tusker(home, "token", "--api", "view")).trim()}` };
    for (const path of ["/", "/main.js", "/main.css", "/api/jobs", "/metrics"])
      expect((await fetch(dashboard + path, { headers })).status, path).toBe(200);
  });

  test("has types that accept a job and catch a mistake", async () => {
    await typeCheck(home, `${wordCount}\nexport type { Scheduler } from "tusker/scheduler";`);
    await expect(typeCheck(home, wordCount.replace("emit(word, 1)", "emit(word, true)"))).rejects.toThrow(
      "boolean",
    );
  });

  test("has runJob and testJob, with their types", async () => {
    const program = `
      import { defineJob, runJob, testJob } from "tusker";
      const ran = await runJob("job.ts", { inputs: ["in.txt"], settings: { "job.reducers": 2 } });
      const tested = await testJob(defineJob({ map: (line, { emit }) => emit(line, 1) }), ["c"]);
      console.log(JSON.stringify([ran.records, tested.records.map(([key]) => key.toUpperCase())]));`;
    writeFiles(home, { "program.mjs": program });
    expect(await run(home, process.execPath, "program.mjs")).toBe('[[["a",1],["b",2]],["C"]]\n');
    await typeCheck(home, program);
  });

  test("writes a starter job that runs and type-checks, and unpacks an archive for it", async () => {
    await tusker(home, "init", "starter");
    const starter = join(home, "starter");
    await run(starter, join(root, "node_modules/.bin/tsc"));
    await run(starter, "tar", "-czf", "side.tgz", "sample.txt");
    expect(await tusker(starter, "run", "job.ts", "sample.txt", "--archives", "side.tgz")).toContain(
      "word\t2\n",
    );
  });

  test("runs a job with an enum and an npm import after its project is gone", async () => {
    const project = newFolder();
    await npmInstall(project, "ms@2");
    // The job is first loaded after bundling, and before any task starts.
    const job = `
      import { existsSync, rmSync } from "node:fs";
      import ms from "ms";
      import { defineJob } from "tusker";
      enum Length { Short = "short", Long = "long" }
      const project = ${JSON.stringify(project)};
      const wasGoneAtLoad = !existsSync(project);
      rmSync(project, { recursive: true, force: true });
      export default defineJob({
        map(line, { emit }) {
          if (!wasGoneAtLoad) throw new Error("This task could have used the project.");
          emit(ms(line) < 60_000 ? Length.Short : Length.Long, ms(line));
        },
        combine: (a, b) => a + b,
      });`;
    writeFiles(project, { "job.ts": job });
    const elsewhere = newFolder({ "times.txt": "2s\n1h\n3s\n" });
    expect(await tusker(elsewhere, "run", join(project, "job.ts"), "times.txt")).toBe(
      "long\t3600000\nshort\t5000\n",
    );
    expect(existsSync(project)).toBe(false);
  });
});

import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { describeOnS3 } from "../../../packages/filesystem-s3/test/support.js";
import { scratchFolder } from "../../../test/scratch.js";
import { useCluster } from "./cluster/support.js";
import { job, project } from "./run/project.js";

const COUNT = job(`map(line, { emit }) { for (const word of line.split(" ")) emit(word, 1); },
  combine: (a, b) => a + b,`);

describeOnS3("s3:// locations", ({ server, folder }) => {
  const url = (path: string, scheme = "s3") => `${scheme}://${server().bucket}${path}`;

  beforeAll(() => {
    const { endpoint, region, credentials } = server().client;
    vi.stubEnv("AWS_ENDPOINT_URL", endpoint);
    vi.stubEnv("AWS_REGION", region);
    vi.stubEnv("AWS_ACCESS_KEY_ID", credentials.accessKeyId);
    vi.stubEnv("AWS_SECRET_ACCESS_KEY", credentials.secretAccessKey);
  });
  afterAll(() => void vi.unstubAllEnvs());

  test("tusker fs copies, lists and prints objects, with credentials from a file", async () => {
    const { at, keys } = await folder();
    const { accessKeyId, secretAccessKey } = server().client.credentials;
    const file = join(scratchFolder(), "credentials");
    writeFileSync(
      file,
      `[default]\naws_access_key_id=${accessKeyId}\naws_secret_access_key=${secretAccessKey}\n`,
    );
    const { shell } = project({ "logs/a b.txt": "one\n", "logs/sub/日本.txt": "two\n" });
    const { stdout, stderr, code } = await shell(`set -e
      unset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY; export AWS_SHARED_CREDENTIALS_FILE=${file}
      tusker fs -cp logs ${url(at("logs"))}
      tusker fs -ls ${url(at("logs"))}
      tusker fs -cat '${url(at("logs/*/*.txt"), "s3a")}'`);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/^Found 2 items\n-rw.* 4 .*s3:.*\/logs\/a b.txt\ndrw.*\/logs\/sub\ntwo\n$/);
    expect(await keys()).toEqual(["logs/a b.txt", "logs/sub/日本.txt"]);
  });

  test("an embedded job reads splits, and writes parts and rejected records over an earlier output", async () => {
    const { at, put, get, keys, uploads } = await folder();
    await put("in/a.txt", `${"b a b\n".repeat(1000)}bad\n`);
    for (const name of ["part-r-00005", "_SUCCESS"]) await put(`out/${name}`);
    const { run } = project({
      "job.ts": COUNT.replace("{ for (", '{ if (line === "bad") throw new Error("bad"); for ('),
    });
    const flags = ["--overwrite", "--split-size", "4000", "--reducers", "1", "--max-bad-records", "1"];
    const { code, stderr } = await run("job.ts", url(at("in/*.txt"), "s3a"), "-o", url(at("out")), ...flags);
    expect(code, stderr).toBe(0);
    expect(await get("out/part-r-00000")).toBe("a\t1000\nb\t2000\n");
    expect(await keys()).toEqual([
      "in/a.txt",
      "out/_SUCCESS",
      expect.stringMatching(/^out\/_rejected\/part-m-/),
      "out/part-r-00000",
    ]);
    expect(await uploads()).toEqual([]);

    const overInput = await run("job.ts", url(at("out"), "s3a"), "-o", url(at("out")), "--overwrite");
    expect(overInput.stderr).toContain("holds the input");
  });

  test("a task's output may be larger than it holds in memory", async () => {
    const { at, get } = await folder();
    const lines = `${randomBytes(500).toString("hex")}\n`.repeat(20_000);
    const { run } = project({ "job.ts": job("reducers: 0"), "in.txt": lines });
    const { code, stderr } = await run("job.ts", "in.txt", "-o", url(at("out")), "--split-size", "64MB");
    expect(code, stderr).toBe(0);
    expect((await get("out/part-m-00000")) === lines).toBe(true);
  });

  test("a failed job leaves nothing visible and no upload, even of a task killed while it wrote", async () => {
    const { at, names, uploads } = await folder();
    const dies = job(`reducers: 0, map(line, { emit }) {
      emit(line);
      if (line !== "die") return;
      for (let i = 0; i < 60; i++) emit("x".repeat(1 << 20));
      process.kill(process.pid, "SIGKILL");
    }`);
    const { run } = project({ "job.ts": dies, "in/a": "live\n", "in/b": "die\n" });
    const flags = ["--split-size", "5", "-D", "mapred.map.max.attempts=1"];
    const { code, stderr } = await run("job.ts", "in", "-o", url(at("out")), ...flags);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("SIGKILL") });
    expect([await names(), await uploads()]).toEqual([[], []]);
  });

  test("an input that is replaced after the job began fails it", async () => {
    const { at, put } = await folder();
    await put("in", "old\n");
    const waits = job(
      `async setup() {
        writeFileSync(process.env.GATE + "/reached", "");
        while (!existsSync(process.env.GATE + "/open")) await new Promise((resolve) => setTimeout(resolve, 20));
      }`,
      'import { existsSync, writeFileSync } from "node:fs";',
    );
    const gate = scratchFolder();
    vi.stubEnv("GATE", gate);
    const ended = project({ "job.ts": waits }).run(
      "job.ts",
      url(at("in")),
      "-D",
      "mapred.map.max.attempts=1",
    );
    try {
      await vi.waitFor(() => expect(readdirSync(gate)).toContain("reached"), 60_000);
      await put("in", "new\n", { overwrite: true });
    } finally {
      writeFileSync(join(gate, "open"), "");
    }
    expect(await ended).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("was replaced"),
    });
  });

  describe("on a cluster", () => {
    const cluster = useCluster("--nodes", "1");

    test("a job reads and writes a bucket, and no file of the cluster holds the secret", async () => {
      const { at, put, get, keys, uploads } = await folder();
      await put("in", "b a b\n");
      cluster.write("job.ts", COUNT);
      await cluster.tusker("run", "job.ts", url(at("in")), "-o", url(at("out")), "--reducers", "2");
      expect(await keys()).toEqual(["in", "out/_SUCCESS", "out/part-r-00000", "out/part-r-00001"]);
      expect([await get("out/part-r-00000"), await get("out/part-r-00001")]).toEqual(["a\t1\n", "b\t2\n"]);
      expect(await uploads()).toEqual([]);

      await cluster.tusker("cluster", "down");
      const holders = readdirSync(cluster.folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name))
        .filter((file) => readFileSync(file).includes(server().client.credentials.secretAccessKey));
      expect(holders).toEqual([]);
    });
  });
});

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { useCluster } from "../cluster/support.js";
import { example } from "../run/project.js";

// Relative, and so wrong for any process that works in another folder, unless the command sees to it.
vi.stubEnv("HADOOP_TOKEN_FILE_LOCATION", "hadoop.tokens");
const cluster = useCluster("--nodes", "1");
const { tusker, attempt, json } = cluster;
let url: string;
let remote: string;

const send = (method: string, target: string, token: string, body?: string) =>
  fetch(`${url}/webhdfs/v1${target}`, { method, body, headers: { authorization: `Bearer ${token}` } });

beforeAll(async () => {
  url = (await json("cluster", "status")).webhdfs;
  remote = url.replace("http", "webhdfs");
  await tusker("token", "--write", "--user", "alice", "--hadoop-file", "hadoop.tokens");
  cluster.write("words", "b a\nb\n");
});

test("fs copies to and from a WebHDFS server, with a token file that only its owner can read", async () => {
  expect(statSync(join(cluster.cwd, "hadoop.tokens")).mode & 0o777).toBe(0o600);
  await tusker("fs", "-cp", `file://${cluster.cwd}/words`, `${remote}/wörds #1`);
  await tusker("fs", "-cp", `${remote}/w*`, "/copy");
  expect(await tusker("fs", "-stat", "%u %b", "/wörds #1")).toBe("alice 6\n");
  expect(await tusker("fs", "-cat", "/copy")).toBe("b a\nb\n");
});

test.each([
  ["embedded", ""],
  ["on a cluster", cluster.folder],
])("a job that runs %s reads and commits through WebHDFS", async (name, folder) => {
  const paths = [`${remote}/wörds #1`, "-o", `${remote}/${name}/out`];
  await tusker("run", example("wordcount.ts"), ...paths, "--cluster", folder);
  expect(await tusker("fs", "-cat", `/${name}/*/part-*`)).toBe("a\t1\nb\t2\n");
});

test("a job whose output is on a WebHDFS server can be left running", async () => {
  const paths = ["words", "-o", `${remote}/detached`];
  const { jobId } = await json("run", example("wordcount.ts"), ...paths, "--detach");
  await tusker("job", "wait", jobId);
  expect(await tusker("fs", "-cat", "/detached/part-*")).toBe("a\t1\nb\t2\n");
});

test("a token reads unless it is made to write, and never reaches what jobs have staged", async () => {
  const [read, write] = await Promise.all([tusker("token"), json("token", "--write")]);
  expect(await (await send("GET", "/copy?op=OPEN", read.trim())).text()).toBe("b a\nb\n");
  expect((await send("PUT", "/new?op=CREATE", read.trim(), "x")).status).toBe(403);
  expect((await send("PUT", "/new?op=CREATE", write.token, "x")).status).toBe(201);
  for (const path of ["/system/staging/job_1/input/0", "/a/_temporary.out/job_1/attempt/part-r-00000"])
    expect((await send("PUT", `${path}?op=CREATE`, write.token, "x")).status).toBe(403);
  expect((await send("PUT", "/system?op=RENAME&destination=/mine", write.token)).status).toBe(403);
  expect((await send("GET", "/system/staging/job_1/manifest.json?op=OPEN", read.trim())).status).toBe(403);
  expect((await fetch(`${url}/webhdfs/v1/?op=LISTSTATUS`)).status).toBe(401);
});

test("a wrong call makes no token", async () => {
  const calls = [
    ["--expires", "7"],
    ["--user", "../x"],
    ["--read", "--write"],
  ];
  for (const result of await Promise.all(calls.map((flags) => attempt("token", ...flags))))
    expect(result).toMatchObject({ code: 2, stdout: "" });
});

test("a token outlasts the server, is in no log, and ends when revoked", async () => {
  const { token } = await json("token");
  await cluster.kill(({ role }) => role === "webhdfs");
  await tusker("cluster", "up");
  expect((await fetch(`${url}/webhdfs/v1/copy?op=OPEN&delegation=${token}`)).status).toBe(200);

  const signatures = [
    token.split(".")[1],
    /[\w-]{43}(?=.WEBHDFS)/.exec(readFileSync(join(cluster.cwd, "hadoop.tokens"), "latin1"))![0],
  ];
  const logs = join(cluster.folder, "logs");
  const kept = [
    await tusker("job", "list", "--json"),
    ...readdirSync(logs).map((name) => readFileSync(join(logs, name), "utf8")),
  ];
  for (const secret of [...signatures, "delegation="]) expect(kept.join()).not.toContain(secret);

  await tusker("token", "--revoke-all");
  expect(await attempt("fs", "-ls", remote)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("revoked"),
  });
});

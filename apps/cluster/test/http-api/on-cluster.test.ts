import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, useCluster } from "../cluster/support.js";

const cluster = useCluster("--nodes", "1", "-D", "logs.fileSize=1KB", "-D", "logs.keep=2");
const logs = join(cluster.folder, "logs");

async function send(path: string, token: string, method = "GET") {
  const { dashboard } = JSON.parse(readFileSync(join(cluster.folder, "cluster.json"), "utf8"));
  const response = await fetch(dashboard + path, { method, headers: { authorization: `Bearer ${token}` } });
  return { status: response.status, body: await response.json() };
}

test("the link that up prints leads to a job and its log, through a restart of the JobTracker", async () => {
  const [link, ticket] = /\S+#sign-in=(\S+)/.exec((await cluster.attempt("cluster", "up")).stderr)!;
  expect(new URL(link).origin).toBe((await cluster.json("cluster", "status")).dashboard);
  const { token } = (await send("/api/sessions", ticket!, "POST")).body;

  cluster.write("in.txt", "a\n");
  cluster.write("job.ts", `export default { map: (line) => console.log("saw", line), reducers: 0 };`);
  await cluster.tusker("run", "job.ts", "in.txt");
  await cluster.kill(({ role }) => role === "jobtracker");
  await cluster.tusker("cluster", "up");

  const [job] = (await send("/api/jobs", token)).body.jobs;
  const [attempt] = (await send(`/api/jobs/${job.jobId}/attempts`, token)).body.attempts;
  expect((await send(`/api/attempts/${attempt.attemptId}/log`, token)).body.text).toBe("saw a\n");
  // A rotation may rename a file under the reader.
  const logged = await eventually(() =>
    readdirSync(logs)
      .map((name) => readFileSync(join(logs, name)))
      .join(),
  );
  for (const secret of [ticket, token]) expect(logged).not.toContain(secret);
});

test("tokens for files and for the API each keep to their own, until all are revoked", async () => {
  const { token, webhdfs } = await cluster.json("token", "--api", "view");
  expect((await send("/api/nodes", token)).status).toBe(200);
  expect((await fetch(`${webhdfs}/webhdfs/v1/?op=LISTSTATUS&delegation=${token}`)).status).toBe(403);

  const credential = JSON.parse(readFileSync(join(cluster.folder, "files.credential"), "utf8"));
  for (const forFiles of [await cluster.json("token", "--write"), credential]) {
    expect((await send("/api/files", forFiles.token)).status).toBe(200);
    expect((await send("/api/files/preview?path=//system/staging/x", forFiles.token)).status).toBe(403);
    expect((await send("/api/jobs/job_1_0001/kill", forFiles.token, "POST")).status).toBe(403);
  }
  await cluster.tusker("token", "--revoke-all");
  expect((await send("/api/nodes", token)).status).toBe(401);
});

test("a daemon's log is rotated, and NATS's is too, in the same form", async () => {
  const { token } = await cluster.json("token", "--api", "operate");
  cluster.write("quiet.ts", "export default { reducers: 0 };");
  cluster.write("in.txt", "a\n");
  await cluster.tusker("run", "quiet.ts", "in.txt");
  const [{ jobId }] = (await send("/api/jobs", token)).body.jobs;
  const nats = (await cluster.daemons()).find(({ role }) => role === "nats")!;
  const files = (name: string) => readdirSync(logs).filter((file) => file.startsWith(`${name}.log`));

  await eventually(async () => {
    // Each of these is logged. To NATS, the signal means "reopen your log".
    for (let n = 0; n < 10; n++) {
      await send(`/api/jobs/${jobId}/kill`, token, "POST");
      process.kill(nats.pid!, "SIGUSR1");
    }
    for (const name of ["dashboard", "nats"]) {
      expect(files(name)).toEqual([`${name}.log`, `${name}.log.1`, `${name}.log.2`]);
      for (const line of readFileSync(join(logs, `${name}.log.1`), "utf8")
        .trim()
        .split("\n"))
        expect(JSON.parse(line)).toMatchObject({ name, level: expect.any(Number), msg: expect.any(String) });
    }
  });
});

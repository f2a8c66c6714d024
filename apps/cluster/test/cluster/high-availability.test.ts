import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isLinux, listeningSockets, processesIn } from "./linux.js";
import { digest, eventually, gatedJob, useCluster } from "./support.js";

// The tests are one story, which begins with a plain cluster.
const cluster = useCluster("--nodes", "1", "-D", "hdfs.checkpointEdits=20");
const { tusker, attempt } = cluster;
const bytes = randomBytes(100_000);
const inData = (...names: string[]) => join(cluster.folder, "data", ...names);
const MASTERS = ["namenode", "jobtracker"];

const leaderOf = (wanted: string) =>
  eventually(async () => {
    const leaders = (await cluster.daemons()).filter(({ role, active }) => role === wanted && active);
    expect(leaders).toHaveLength(1);
    return leaders[0]!;
  });

test("a running cluster is switched to --ha with its files, from checkpoint and journal alike", async () => {
  await tusker("fs", "-mkdir", ...Array.from({ length: 25 }, (_, at) => `/folder${at}`));
  await eventually(() => expect(existsSync(inData("namenode", "checkpoint"))).toBe(true));
  cluster.write("data", bytes);
  await tusker("fs", "-put", "data", "/");
  cpSync(inData("namenode", "journal"), join(cluster.cwd, "journal"), { recursive: true });

  await tusker("cluster", "up", "--ha");
  const daemons = await cluster.daemons();
  expect(daemons.map(({ role }) => role).join(" ")).toBe(
    "nats nats nats etcd etcd etcd namenode namenode jobtracker jobtracker webhdfs dashboard datanode tasktracker",
  );
  expect(daemons.filter(({ pid }) => !pid)).toEqual([]);
  for (const role of MASTERS) await leaderOf(role);
  expect(await cluster.digestOf("/data")).toBe(digest(bytes));
  expect(await cluster.json("fs", "-ls", "-d", "/folder*")).toHaveLength(25);
});

test.runIf(isLinux)(
  "every port is on loopback, and no secret is in a command line, environment or log",
  async () => {
    const secret = (name: string) =>
      JSON.parse(readFileSync(join(cluster.folder, `${name}.credential`), "utf8"));
    const logs = join(cluster.folder, "logs");
    const shown = readdirSync(logs).map((name) => readFileSync(join(logs, name), "utf8"));
    for (const { pid } of await cluster.daemons()) {
      expect(listeningSockets(pid!).filter(({ isLoopback }) => !isLoopback)).toEqual([]);
      shown.push(...["cmdline", "environ"].map((name) => readFileSync(`/proc/${pid}/${name}`, "utf8")));
    }
    for (const text of [secret("routes").password, secret("etcd").key.split("\n")[2]])
      expect(shown.filter((each) => each.includes(text))).toEqual([]);
  },
);

test("a job, a WebHDFS upload and the files outlast both active masters, a NATS server and an etcd member, all at once", async () => {
  const job = await gatedJob(cluster);
  const { webhdfs, token } = await cluster.json("token", "--write");
  const upload = request(`${webhdfs}/webhdfs/v1/sent?op=CREATE&data=true&delegation=${token}`, {
    method: "PUT",
  });
  const answered = once(upload, "response");
  upload.write(bytes.subarray(0, 1000));
  await eventually(() => tusker("fs", "-test", "-e", "/sent"));
  const leaders = await Promise.all(MASTERS.map(leaderOf));
  await cluster.kill(
    ({ role, node, pid }) =>
      leaders.some((leader) => leader.pid === pid) || (["nats", "etcd"].includes(role) && node === "master"),
  );
  for (const { role, node } of leaders) expect((await leaderOf(role)).node).not.toBe(node);
  expect(await job.finish()).toMatchObject({ code: 0, stdout: job.expected });
  upload.end(bytes.subarray(1000));
  expect((await answered)[0].statusCode).toBe(201);
  const download = await fetch(`${webhdfs}/webhdfs/v1/sent?op=OPEN&delegation=${token}`);
  expect(digest(Buffer.from(await download.arrayBuffer()))).toBe(digest(bytes));
  expect(await cluster.digestOf("/data")).toBe(digest(bytes));
});

test("a plain up restarts only what is down, and an emptied standby catches up and can take over", async () => {
  const before = await cluster.daemons();
  const { node } = before.find(({ role, pid }) => role === "namenode" && !pid)!;
  rmSync(inData(node === "master" ? "namenode" : `namenode-${node}`), { recursive: true, force: true });
  await tusker("cluster", "up");
  const after = await cluster.daemons();
  expect(after.map(({ pid }) => pid)).toEqual(before.map(({ pid }) => pid ?? expect.any(Number)));

  await eventually(() =>
    expect(existsSync(inData(node === "master" ? "namenode" : `namenode-${node}`, "checkpoint"))).toBe(true),
  );
  await cluster.kill((daemon) => daemon.role === "namenode" && daemon.node !== node);
  expect(await cluster.digestOf("/data")).toBe(digest(bytes));
});

test("down leaves no process, and up finishes an interrupted switch and refills an emptied etcd member", async () => {
  await tusker("cluster", "down");
  if (isLinux) await eventually(() => expect(processesIn(cluster.folder)).toEqual([]));
  cpSync(join(cluster.cwd, "journal"), inData("namenode", "journal"), { recursive: true });
  rmSync(inData("etcd"), { recursive: true });
  renameSync(inData("etcd-master3"), inData("away"));
  expect(await attempt("cluster", "up")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("only one"),
  });
  renameSync(inData("away"), inData("etcd-master3"));
  await tusker("cluster", "up");
  expect(existsSync(inData("namenode", "journal"))).toBe(false);
  await cluster.kill(({ role, node }) => role === "etcd" && node === "master2");
  await tusker("fs", "-touchz", "/needs-the-refilled-member");
  expect(await cluster.digestOf("/data")).toBe(digest(bytes));
});

test("a master that the cluster does not plan is refused", async () => {
  expect(await attempt("daemon", "secondarynamenode")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("has no secondarynamenode"),
  });
});

import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { NatsTransport } from "@tusker/transport-nats";
import { describe, expect, onTestFinished, test } from "vitest";
import { generateInput, workloads } from "../../../../benchmarks/src/workloads/inputs.js";
import { ClusterFolder } from "../../src/cluster/folder.js";
import { example, job } from "../run/project.js";
import { isLinux, listeningSockets, processesIn } from "./linux.js";
import { eventually, useCluster } from "./support.js";

const cluster = useCluster("--nodes", "4", "--racks", "2", "-D", "hdfs.blockSize=256KB");
const { tusker, attempt, json } = cluster;

test("up starts every role, and deals the nodes out to the racks", async () => {
  const daemons = await cluster.daemons();
  const workers = (role: string) => [1, 2, 3, 4].map((n) => `${role} node${n} /rack${2 - (n % 2)}`);
  expect(daemons.map(({ role, node, rack }) => `${role} ${node} ${rack}`)).toEqual([
    ...["nats", "namenode", "secondarynamenode", "jobtracker", "webhdfs", "dashboard"].map(
      (role) => `${role} master /rack1`,
    ),
    ...workers("datanode"),
    ...workers("tasktracker"),
  ]);
  expect(daemons.filter(({ active, pid }) => !active || !pid)).toEqual([]);
});

describe("jobs", () => {
  test.each(workloads)("%s gives the embedded run's bytes", async (workload) => {
    await generateInput(workload, 1, join(cluster.cwd, workload), 1);
    const run = ["run", example(`${workload}.ts`), "--reducers", "2"];
    await Promise.all([
      tusker(...run, workload, "-o", `${workload}.embedded`, "--cluster", ""),
      tusker("fs", "-put", workload, "/"),
    ]);
    await tusker(...run, `hdfs:///${workload}`, "-o", `hdfs:///${workload}.out`, "--split-size", "256KB");
    await tusker("fs", "-get", `/${workload}.out`);
    expect(cluster.digests(`${workload}.out`)).toEqual(cluster.digests(`${workload}.embedded`));
  });

  test("a join in total order gives the embedded run's bytes, and its parts join again in the maps", async () => {
    const joinWith = (fields: string) => `import { defineJoin, keyValue, source } from "tusker";
      export default defineJoin({
        inputs: { a: source(keyValue()), b: source(keyValue()) },
        reduce: (key, { a, b }, { emit }) => emit(key, a.length + b.length), ${fields}
      });`;
    cluster.write("total.ts", joinWith("totalOrder: true, reducers: 2"));
    cluster.write("pairs", Array.from({ length: 50_000 }, (_, i) => `${(i * i) % 9973}\t${i}\n`).join(""));
    await tusker("fs", "-put", "pairs", "/");
    await tusker("run", "total.ts", "a=pairs", "b=pairs", "-o", "total.embedded", "--cluster", "");
    await tusker("run", "total.ts", "a=hdfs:///pairs", "b=pairs", "-o", "hdfs:///total");
    await tusker("fs", "-get", "/total");
    expect(cluster.digests("total")).toEqual(cluster.digests("total.embedded"));

    const [boundary] = (await tusker("fs", "-cat", "/total/part-r-00001")).split("\t");
    cluster.write("again.ts", joinWith(`presorted: true, partition: (key) => (key < "${boundary}" ? 0 : 1)`));
    expect(await tusker("run", "again.ts", "a=hdfs:///total", "b=total")).toBe(
      (await tusker("fs", "-cat", "/total/part-*")).replace(/\t\d+/g, "\t2"),
    );
  });

  test("local input is staged, the result comes back, and nothing stays behind", async () => {
    cluster.write("words", "b a\nb\n");
    expect(await tusker("run", example("wordcount.ts"), "words", "--reducers", "2")).toBe("a\t1\nb\t2\n");
    await tusker("run", example("wordcount.ts"), "words", "-o", "counts");
    expect(readFileSync(join(cluster.cwd, "counts", "part-r-00000"), "utf8")).toBe("a\t1\nb\t2\n");
    await eventually(async () => expect(await tusker("fs", "-ls", "/system/staging")).toBe(""));
  });

  test("a detached job can be awaited, and its counters and logs outlive it", async () => {
    cluster.write(
      "talk.ts",
      job("map(line, { count }) { console.log('saw', line); count('Mine', 'lines'); }"),
    );
    const id = (await tusker("run", "talk.ts", "words", "-o", "hdfs:///talk", "--detach")).trim();
    expect(await json("job", "wait", id)).toMatchObject({ jobId: id, state: "SUCCEEDED" });
    expect(await tusker("job", "counters", id)).toContain("Mine\n  lines=2\n");
    expect(await tusker("job", "logs", id)).toMatch(/^==> attempt_.* <==\nsaw b a\nsaw b\n$/);
    expect(await tusker("job", "list")).toMatch(new RegExp(`^${id} +SUCCEEDED .* talk$`, "m"));
  });

  test("a running job can be explained, raised and killed", async () => {
    cluster.write("stuck.ts", job("map: () => new Promise(() => {})"));
    const { jobId } = await json("run", "stuck.ts", "words", "-o", "hdfs:///stuck", "--detach");
    await tusker("job", "priority", jobId, "high");
    expect(await json("job", "status", jobId)).toMatchObject({ state: "RUNNING", priority: "HIGH" });
    expect((await json("job", "why", jobId)).why).not.toBe("");
    expect(await tusker("job", "kill", jobId)).toBe(`Killed ${jobId}.\n`);
    expect((await attempt("job", "wait", jobId)).code).toBe(1);
    expect((await attempt("fs", "-test", "-e", "/stuck")).code).toBe(1);
  });

  test("a job's resources are on every node, its staged input is as -D says, and fsck stays healthy", async () => {
    const run = ["run", "stuck.ts", "words", "-o", "hdfs:///stuck", "--detach"];
    const { jobId } = await json(...run, "-D", "hdfs.replication=2");
    const staged = `/system/staging/${jobId}`;
    expect(await tusker("fs", "-stat", "%r", `${staged}/*.*js`, `${staged}/input/0`)).toBe("4\n2\n");
    expect(await json("fsck", "/")).toMatchObject({ healthy: true });
    await tusker("job", "kill", jobId);
  });

  test.each([1, 9_000_000])(
    "output lines of %i bytes get the replicas and blocks that -D says",
    async (size) => {
      cluster.write("wide.ts", job(`reducers: 0, map(_, { emit }) { emit("x".repeat(${size})); }`));
      const settings = ["-D", "dfs.replication=1", "-D", "hdfs.blockSize=8MB"];
      const { stderr } = await attempt("run", "wide.ts", "words", "-o", `hdfs:///wide${size}`, ...settings);
      expect(stderr).not.toContain("no effect");
      expect(await tusker("fs", "-stat", "%r %o", `/wide${size}/part-*`)).toBe(`1 ${8 << 20}\n`);
    },
  );

  test("a job counts its maps by locality, and its end is announced", async () => {
    const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const announced = once(server, "request");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/$jobId/$jobStatus`;
    await tusker("fs", "-D", "hdfs.replication=4", "-put", "words", "/everywhere");
    const run = ["run", example("wordcount.ts"), "hdfs:///everywhere", "-o", "hdfs:///announced"];
    const { jobId, counters } = await json(...run, "-D", `job.end.notification.url=${url}`);
    expect(counters).toContainEqual(expect.objectContaining({ name: "DATA_LOCAL_MAPS", value: 1 }));
    expect((await announced)[0].url).toBe(`/${jobId}/SUCCEEDED`);
  });

  test("--detach refuses a result that nobody would fetch", async () => {
    expect((await attempt("run", "talk.ts", "words", "--detach")).code).toBe(2);
  });
});

test("fs works on the cluster, from the user's home folder there", async () => {
  await tusker("fs", "-D", "dfs.replication=2", "-put", "words");
  await tusker("fs", "-appendToFile", "words", "words");
  expect(await tusker("fs", "-cat", "wo*", `file://${cluster.cwd}/words`)).toBe("b a\nb\n".repeat(3));
  expect(await tusker("fs", "-du")).toBe("12  24  words\n");
  expect(await tusker("fs", "-checksum", "words")).toMatch(/^words\tMD5-of-0MD5-of-512CRC32C\t\w{56}\n$/);
  expect(await attempt("fs", "-rmdir", "/user")).toMatchObject({
    code: 1,
    stderr: "rmdir: `/user': Directory is not empty\n",
  });
});

test("hdfs:/x is on the cluster, as in Hadoop, and a location with a host is refused", async () => {
  await tusker("run", example("wordcount.ts"), "words", "-o", "hdfs:/short");
  expect(await tusker("fs", "-ls", "-C", "hdfs:/short/p*")).toBe("hdfs:///short/part-r-00000\n");
  expect(await json("fsck", "hdfs:/short")).toMatchObject({ path: "/short", files: 2 });
  expect((await attempt("fsck", "hdfs://short")).stderr).toContain("names no host");
  expect((await attempt("fsck", "file:///")).code).toBe(2);
});

test("a copy that is interrupted leaves nothing behind", async () => {
  const { child, result } = cluster.start("fs", "-put", "-", "/half");
  child.stdin.write("the first half");
  await eventually(() => tusker("fs", "-test", "-e", "/half._COPYING_"));
  child.kill("SIGINT");
  expect(await result()).toMatchObject({ stderr: "" });
  expect(child.signalCode).toBe("SIGINT");
  expect((await attempt("fs", "-ls", "/half*")).code).toBe(1);
});

test("-setrep -w does not wait for more replicas than there are nodes", async () => {
  expect(await attempt("fs", "-setrep", "-w", "5", "words")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Only 4 DataNodes are live"),
  });
  await tusker("fs", "-setrep", "-w", "2", "words");
});

describe("trust", () => {
  const access = () => new ClusterFolder(cluster.folder).access("full");

  test("the folder is private and ignores itself", () => {
    expect(statSync(cluster.folder).mode & 0o777).toBe(0o700);
    expect(readFileSync(join(cluster.folder, ".gitignore"), "utf8")).toMatch(/^\*$/m);
  });

  test("NATS refuses a wrong password, and keeps the credential for files away from the daemons", async () => {
    const { servers, files } = access();
    const refusal = { code: "UNAUTHORIZED" };
    await expect(NatsTransport.connect({ servers, user: "full", password: "" })).rejects.toMatchObject(
      refusal,
    );
    const transport = await NatsTransport.connect({ servers, ...files });
    for (const address of ["jobtracker", "namenode-daemons"]) {
      await expect(transport.request(address, "listJobs", new Uint8Array())).rejects.toMatchObject(refusal);
    }
    await transport.close();
  });

  test("a copy of the address and the credential for files can use files, and no jobs", async () => {
    for (const name of ["cluster.json", "files.credential"])
      cpSync(join(cluster.folder, name), join(cluster.cwd, "guest", name));
    expect(await tusker("fs", "--cluster", "guest", "-cat", "words")).toContain("b a");
    expect(await attempt("job", "list", "--cluster", "guest")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("full.credential"),
    });
  });

  test.runIf(isLinux)("every port is on loopback, and HTTP gives nothing without its own token", async () => {
    const statuses = [];
    for (const { role, pid } of await cluster.daemons()) {
      for (const { isLoopback, port } of listeningSockets(pid!)) {
        expect(isLoopback).toBe(true);
        if (role === "nats") continue;
        const headers = role === "tasktracker" ? { authorization: `Bearer ${access().files.token}` } : {};
        const response = await fetch(`http://127.0.0.1:${port}/${role === "dashboard" ? "api/jobs" : ""}`, {
          headers,
        });
        const body = await response.text();
        // WebHDFS and the API say how to get a token.
        statuses.push(`${response.status}${["webhdfs", "dashboard"].includes(role) ? "" : body}`);
      }
    }
    expect(statuses).toEqual(Array(10).fill("401"));
  });

  test.runIf(isLinux)("no secret is in a command line, an environment or a log", () => {
    const { files, full } = access();
    const logs = readdirSync(join(cluster.folder, "logs")).map((name) => join(cluster.folder, "logs", name));
    const exposed = processesIn(cluster.folder).flatMap((pid) => [
      `/proc/${pid}/cmdline`,
      `/proc/${pid}/environ`,
    ]);
    const secrets = [files.password, files.token, full!.password, full!.token];
    expect(exposed.length).toBeGreaterThan(2 * 12);
    expect(
      [...logs, ...exposed].filter((file) => secrets.some((secret) => readFileSync(file).includes(secret))),
    ).toEqual([]);
  });

  test("no path, job id or node name reaches outside its folder", async () => {
    await tusker("fs", "-put", "words", "/../../escaped");
    expect(await tusker("fs", "-ls", "-C", "/esc*")).toBe("/escaped\n");
    expect(await attempt("job", "logs", "../../cluster.json")).toMatchObject({ code: 1, stdout: "" });
    expect((await attempt("daemon", "datanode", "--node", "../outside")).code).toBe(2);
  });
});

describe("up and down", () => {
  test.each([
    [["--cluster", "."], "holds other files"],
    [["--nodes", "2"], "could lose its blocks"],
    [["-D", "hdfs.replication=1"], "keeps its racks and settings"],
  ])("up %j is refused", async (flags, reason) => {
    expect(await attempt("cluster", "up", ...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(reason),
    });
  });

  test("a daemon does not start twice", async () => {
    expect(await attempt("daemon", "namenode")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("running already"),
    });
  });

  test("up again restarts only what is down, NATS included", async () => {
    const before = await cluster.daemons();
    await cluster.kill(({ role, node }) => role === "nats" || node === "node2");
    await tusker("cluster", "up");
    const restarted = (await cluster.daemons()).filter(({ pid }, at) => pid !== before[at]!.pid);
    expect(restarted.map(({ role, active }) => active && role)).toEqual(["nats", "datanode", "tasktracker"]);
    expect(await tusker("run", example("wordcount.ts"), "words")).toBe("a\t1\nb\t2\n");
  });

  test("Ctrl-C ends a run whose JobTracker has died, and the remedy is named", async () => {
    const { child, result } = cluster.start("run", "stuck.ts", "words", "-o", "hdfs:///stuck");
    const { jobId } = await eventually(async () => {
      const running = (await json("job", "list")).find(({ state }) => state === "RUNNING");
      expect(running).toBeDefined();
      return running;
    });
    await cluster.kill(({ role }) => role === "jobtracker");
    child.kill("SIGINT");
    const stderr = expect.stringContaining("Run `tusker cluster up`");
    const failure = { code: 1, stderr };
    expect(await Promise.all([result(), attempt("job", "list")])).toMatchObject([failure, failure]);
    await tusker("cluster", "up");
    await tusker("job", "kill", jobId);
  });

  test("down leaves no process, spares a recycled pid, and up brings back files, history and logs", async () => {
    const [listing, jobs] = [await tusker("fs", "-ls", "-R", "/"), await tusker("job", "list")];
    await tusker("run", "stuck.ts", "words", "-o", "hdfs:///tmp/stuck", "--detach");
    await cluster.kill(({ role }) => role === "secondarynamenode");
    const record = join(cluster.folder, "processes", "secondarynamenode");
    rmSync(record);
    symlinkSync(JSON.stringify({ role: "secondarynamenode", pid: process.pid, started: "long ago" }), record);

    await tusker("cluster", "down");
    expect((await cluster.daemons()).filter(({ active }) => active)).toEqual([]);
    if (isLinux) expect(processesIn(cluster.folder)).toEqual([]);
    expect((await attempt("fs", "-ls")).stderr).toContain("is down. Start it with `tusker cluster up`");

    await tusker("cluster", "up");
    const files = (lines: string) => lines.split("\n").filter((line) => line.startsWith("-"));
    expect(files(await tusker("fs", "-ls", "-R", "/"))).toEqual(files(listing));
    // A later job's id may be longer, which widens the column.
    const unaligned = (table: string) => table.replace(/ +/g, " ");
    expect(unaligned(await tusker("job", "list"))).toContain(unaligned(jobs));
    expect(await tusker("job", "logs", /^(\S+) .* talk$/m.exec(jobs)![1]!)).toContain("saw b a\n");
    expect(await json("fsck", "/")).toMatchObject({ healthy: true, liveNodes: 4 });
  });
});

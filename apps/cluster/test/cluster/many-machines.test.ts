// Machines on loopback, over TLS, with a NATS that is set up as the docs say. test/namespaces has real networks.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { dirname, join } from "node:path";
import { createAuthority, issueCertificate } from "@tusker/rpc/certificates";
import { freeUrls, isPortFree, type RunningServer, startProgram } from "@tusker/rpc/programs";
import { NATS_SERVER } from "@tusker/transport-nats/server";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PACKAGE_FILE } from "../../src/entries.js";
import { VERSION } from "../../src/version.js";
import { blocksUnder } from "./many-machines-page.js";
import { clusterProject, eventually, gatedJob } from "./support.js";

const project = clusterProject();
const { cwd, folder, tusker, attempt, write } = project;
const machine = (name: string) => join(folder, "machines", name);
const secretsIn = (path: string) =>
  readdirSync(path).flatMap((name) => /^(.*)\.credential$/.exec(name)?.[1] ?? []);
const joined: string[] = [];
let nats: RunningServer | undefined;

async function freeAddress(): Promise<string> {
  const port = Number(new URL((await freeUrls("tls", 1))[0]!).port);
  for (let next = 1; next < 8; next++) if (!(await isPortFree(port + next))) return freeAddress();
  return `127.0.0.1:${port}`;
}

async function startExistingNats(): Promise<RunningServer> {
  const [, users, accounts] = blocksUnder("Use an existing NATS");
  const authority = await createAuthority("Another team");
  const { certificate, key } = await issueCertificate(authority, "localhost", new Date("2999-01-01"));
  const { port } = new URL((await freeUrls("tls", 1))[0]!);
  const config = `listen: "127.0.0.1:${port}"\ntls { cert_file: "nats.pem", key_file: "nats.pem", timeout: 30 }\n${accounts}`;
  write("users.json", users!);
  write("nats-ca.pem", authority.certificate);
  write("nats.pem", certificate + key);
  write("nats.conf", config);
  const isReady = () => readFileSync(join(cwd, "server.log"), "utf8").includes("Server is ready");
  const servingAt = async () => (isReady() ? `tls://localhost:${port}` : undefined);
  return startProgram(NATS_SERVER, { folder: cwd }, { args: ["--config", "nats.conf"], servingAt });
}

function joinCluster(name: string, ...flags: string[]) {
  joined.push(name);
  const { child, result } = project.start("cluster", "join", "--cluster", machine(name), ...flags);
  return { child, ended: result() };
}

const daemonsSeenFrom = async (name: string) =>
  (await project.json("cluster", "status", "--cluster", machine(name))).daemons;

const untilWorking = (node: string, rack: string) =>
  eventually(async () => {
    const own = (await daemonsSeenFrom(node)).filter((daemon) => daemon.node === node);
    expect(own).toMatchObject(
      ["datanode", "tasktracker"].map((role) => ({ role, rack, state: "up", pid: expect.any(Number) })),
    );
  });

let firstWorker: ReturnType<typeof joinCluster>;

beforeAll(async () => {
  nats = await startExistingNats();
  const machines = ["--master", `m=${await freeAddress()}`, "--worker", `a=${await freeAddress()}`];
  const natsFlags = ["--nats", nats.url, "--nats-ca", "nats-ca.pem", "--nats-users", "users.json"];
  const settings = [
    "-D",
    "speculation.maps=false",
    "-D",
    "tracker.drainTimeout=10min",
    "-D",
    "tracker.deadAfter=10min",
  ];
  await tusker("cluster", "init", ...machines, ...natsFlags, ...settings);
  joinCluster("m");
  firstWorker = joinCluster("a", "--rack", "/left");
  await untilWorking("a", "/left");
});

afterAll(async () => {
  for (const name of joined) await attempt("cluster", "down", "--cluster", machine(name));
  await nats?.stop();
  rmSync(cwd, { recursive: true });
});

test("each folder of a highly available cluster holds only the secrets of its roles", async () => {
  const masters = ["--master", "a.invalid", "--master", "b.invalid", "--master", "c.invalid"];
  const { folders } = await project.json(
    "cluster",
    "init",
    "--cluster",
    "ha",
    ...masters,
    "--worker",
    "d.invalid",
  );
  expect(folders.slice(2).map((path) => secretsIn(path).join(" "))).toEqual([
    "etcd files full machine routes tokens",
    "files full machine",
    "files full",
    "files",
  ]);
});

test.each([
  [["cluster", "up"], /cluster join/],
  [["cluster", "init", "--master", "x.invalid"], /holds a cluster already/],
  [["cluster", "join"], /not a machine's folder/],
  [["cluster", "join", "--cluster", machine("a")], /--rack/],
  [["cluster", "add", "x.invalid", "--cluster", machine("m")], /`tusker cluster init` was given/],
  [["token", "--cluster", machine("a")], /Only a master's folder/],
])("%j is refused with the remedy", async (args, remedy) => {
  expect(await attempt(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(remedy) });
});

test("a client's folder for files reaches them, and so do WebHDFS and the dashboard over TLS", async () => {
  write("note", "hello");
  await tusker("fs", "--cluster", join(folder, "clients/files"), "-put", "note", "/note");
  async function fetchWith(token: string, url: string) {
    const options = {
      ca: readFileSync(join(folder, "authority.pem")),
      headers: { authorization: `Bearer ${token}` },
    };
    const [response] = await once(get(url, { ...options, agent: false }), "response");
    return response.headers.location
      ? fetchWith(token, response.headers.location)
      : `${await response.toArray()}`;
  }
  const [files, api] = [await project.json("token"), await project.json("token", "--api", "view")];
  await eventually(async () => {
    expect(await fetchWith(files.token, `${files.webhdfs}/webhdfs/v1/note?op=OPEN`)).toBe("hello");
    expect(await fetchWith(api.token, `${api.dashboard}/api/jobs`)).toMatch(/"jobs"/);
  });
});

test("join restarts a daemon that dies", async () => {
  const pidOfNameNode = async () => (await daemonsSeenFrom("m")).find(({ role }) => role === "namenode").pid;
  const before = await pidOfNameNode();
  process.kill(before, "SIGKILL");
  await eventually(async () => expect(await pidOfNameNode()).not.toBeOneOf([before, null]));
  await eventually(async () => expect(await tusker("fs", "-cat", "/note")).toBe("hello"));
});

test("on SIGTERM a worker finishes its map and serves the output to a worker that was added later", async () => {
  const job = await gatedJob(project);
  firstWorker.child.kill("SIGTERM");
  await tusker("cluster", "add", `b=${await freeAddress()}`);
  joinCluster("b", "--rack", "/right");
  await untilWorking("b", "/right");
  rmSync(join(cwd, "reached"));
  expect(firstWorker.child.exitCode).toBe(null);
  expect(await job.finish()).toMatchObject({ code: 0, stdout: job.expected });
  expect(existsSync(join(cwd, "reached")), "whether the map ran again").toBe(false);
  expect((await firstWorker.ended).code).toBe(0);
});

test("a client and a daemon of another version are refused with both versions", async () => {
  const [installed, other] = [dirname(PACKAGE_FILE), join(cwd, "other")];
  for (const part of ["bin", "dist"]) cpSync(join(installed, part), join(other, part), { recursive: true });
  symlinkSync(join(installed, "node_modules"), join(other, "node_modules"));
  writeFileSync(join(other, "package.json"), JSON.stringify({ version: "99.0.0", description: "Later" }));
  await tusker("cluster", "add", `c=${await freeAddress()}`);
  for (const args of [
    ["fs", "-ls", "/"],
    ["job", "list"],
    ["cluster", "status"],
    ["daemon", "datanode"],
    ["daemon", "tasktracker"],
  ]) {
    const env = { ...process.env, TUSKER_CLUSTER: machine("c") };
    const { status, stderr } = spawnSync(process.execPath, [join(other, "bin/tusker.js"), ...args], {
      env,
      timeout: 100_000,
    });
    expect([args, status, `${stderr}`]).toEqual([
      args,
      1,
      expect.stringMatching(`Tusker 99.0.0, .* runs ${VERSION}.* install`),
    ]);
  }
});

test.skipIf(spawnSync("systemd-analyze", ["--version"]).status !== 0)(
  "systemd accepts the unit",
  async () => {
    const odd = join(cwd, '100% "$odd"');
    cpSync(machine("c"), odd, { recursive: true, filter: (path) => !path.endsWith("processes") });
    const unit = await tusker("cluster", "unit", "--cluster", odd, "--rack", "/left");
    expect(unit).toContain('100%% \\"$$odd\\"" "--rack" "/left"');
    write("tusker.service", unit);
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", "./tusker.service"], { cwd });
    expect([status, `${stderr}`]).toEqual([0, expect.not.stringContaining("tusker.service")]);
  },
);

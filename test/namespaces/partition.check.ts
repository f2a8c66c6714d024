// Follows docs/many-machines.md, taking the commands from the page itself.
import type { ChildProcess } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { blocksUnder } from "../../apps/cluster/test/cluster/many-machines-page.js";
import { ETCD } from "../../packages/journal-etcd/src/server/index.js";
import { findProgram } from "../../packages/rpc/src/programs/index.js";
import { NATS_SERVER } from "../../packages/transport-nats/src/server/index.js";
import { mayMakeNamespaces, Network } from "./network.js";

const MASTERS = ["m1", "m2", "m3"];
const RECORDS = 200_000;
const HELD_KEY = "held";

const isAllowed = mayMakeNamespaces();
if (!isAllowed) console.warn("Skipped: this user may not make network namespaces with `ip netns add`.");

describe.runIf(isAllowed).sequential("hosts in separate network namespaces", () => {
  let network: Network;
  const joins = new Map<string, ChildProcess>();
  const onLaptop = (script: string) => network.run("laptop", script);
  const laptopFile = (name: string) => join(network.home("laptop"), name);
  const eventually = <Result>(check: () => Result | Promise<Result>) =>
    vi.waitFor(check, { timeout: 240_000, interval: 500 });
  const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

  function joinCluster(host: string, rack = "/rack1") {
    const [asMaster, asWorker] = blocksUnder("Join each machine");
    const command = MASTERS.includes(host) ? asMaster : asWorker!.replace("/rack1", rack);
    const child = network.start(host, `exec ${command}`);
    child.stderr!.pipe(process.stderr);
    child.stdout!.resume();
    joins.set(host, child);
  }

  async function drain(host: string) {
    joins.get(host)!.kill("SIGTERM");
    expect(await once(joins.get(host)!, "exit")).toEqual([0, null]);
  }

  const daemonsSeenOn = async (host: string, folder: string) =>
    JSON.parse(await network.run(host, `tusker cluster status --cluster ${folder} --json`)).daemons;

  /** Each is a pattern for a daemon's role, node and state. */
  const untilSeen = (...patterns: string[]) =>
    eventually(async () => {
      const daemons = await daemonsSeenOn("laptop", "admin/clients/full");
      const seen = daemons.map(({ role, node, state }) => `${role} ${node} ${state}`).join("\n");
      for (const pattern of patterns) expect(seen).toMatch(new RegExp(pattern));
    });
  const mastersOn = (host: string, state: string) => [
    `namenode ${host} ${state}`,
    `jobtracker ${host} ${state}`,
  ];
  const workersOn = (host: string) => [`datanode ${host} up`, `tasktracker ${host} up`];
  const bothPairs = [...mastersOn("m.", "active"), ...mastersOn("m.", "standby")];

  /** Has the JobTracker hand over if need be, and names the machine. Cutting off two would leave no majority. */
  const gatherActiveMasters = () =>
    eventually(async () => {
      const daemons = await daemonsSeenOn("laptop", "admin/clients/full");
      const [nameNode, jobTracker] = ["namenode", "jobtracker"].map((wanted) =>
        daemons.find(({ role, state }) => role === wanted && state === "active"),
      );
      if (nameNode.node === jobTracker.node) return nameNode.node;
      const own = await daemonsSeenOn(jobTracker.node, "tusker");
      process.kill(own.find(({ role, pid }) => role === "jobtracker" && pid).pid, "SIGTERM");
      await untilSeen(...bothPairs);
      throw new Error("The active masters were on two machines.");
    });
  let cutOff: string;

  afterEach(({ task }) => {
    if (task.result?.state === "fail") console.error(network.lastLogLines());
  });
  beforeAll(async () => {
    // The hosts could not download them.
    for (const program of [NATS_SERVER, ETCD]) await findProgram(program);
    network = new Network();
    network.build(["laptop", ...MASTERS, "w1", "w2", "w3", "w4"]);
  });
  afterAll(() => network.remove());

  test("form a cluster", async () => {
    await onLaptop(blocksUnder("Make the cluster")[0]!);
    joinCluster("w1");
    joinCluster("w2", "/rack2");
    joinCluster("w3", "/rack2");
    for (const host of MASTERS) joinCluster(host);
    await untilSeen(...bothPairs, ...["w1", "w2", "w3"].flatMap(workersOn));
  });

  test("finish the sort through a partition that cuts off the active masters and a worker", async () => {
    const lines = Array.from({ length: RECORDS }, (_, at) => `${sha256(`${at}`)}\t${at}\n`);
    lines[RECORDS / 2] = `${HELD_KEY}\there\n`;
    writeFileSync(laptopFile("data.tsv"), lines.join(""));
    const [reached, gate] = ["reached", "gate"].map(laptopFile);
    // The example, but for one record at which it waits until the network has been cut.
    writeFileSync(
      laptopFile("sort.ts"),
      `import { existsSync, writeFileSync } from "node:fs";
      import { setTimeout } from "node:timers/promises";
      import { defineJob, keyValue } from "tusker";
      export default defineJob({
        input: keyValue(),
        async map([key, value], { emit }) {
          if (key === "${HELD_KEY}") {
            writeFileSync(${JSON.stringify(reached)}, "");
            while (!existsSync(${JSON.stringify(gate)})) await setTimeout(50);
          }
          emit(key, value);
        },
      });`,
    );

    const sorting = onLaptop(blocksUnder("Use it")[0]!);
    await Promise.race([sorting, eventually(() => expect(existsSync(reached!)).toBe(true))]);
    cutOff = await gatherActiveMasters();
    for (const host of [cutOff, "w3"]) network.cutOff(host);
    writeFileSync(gate!, "");
    await sorting;
    expect(sha256(readFileSync(laptopFile("sorted.tsv"), "utf8"))).toBe(sha256(lines.sort().join("")));
    await untilSeen(...mastersOn("m.", "active"), ...mastersOn(cutOff, "silent"));
  });

  test("take the old masters back as standbys when the partition heals", async () => {
    for (const host of [cutOff, "w3"]) network.reconnect(host);
    await untilSeen(...bothPairs, ...workersOn("w3"));
    await eventually(async () => expect(await onLaptop(blocksUnder("Use it")[1]!)).toContain("data.tsv"));
  });

  test("take a further worker", async () => {
    await onLaptop(blocksUnder("Add a worker")[0]!);
    joinCluster("w4");
    await untilSeen(...workersOn("w4"));
  });

  test("go on through a renewal, in which a master loses its disk", async () => {
    await drain("m2");
    rmSync(join(network.home("m2"), "tusker"), { recursive: true });
    await onLaptop(blocksUnder("Renew certificates, or change settings")[0]!);
    joinCluster("m2");
    await untilSeen(...bothPairs, "etcd m2 up");

    // The journals now need m2's new etcd member.
    await drain("m1");
    await untilSeen(...mastersOn("m2", "active"));
    const tusker = (args: string) => onLaptop(`TUSKER_CLUSTER=admin/clients/full tusker ${args}`);
    expect(JSON.parse(await tusker("job list --json"))).toMatchObject([{ state: "SUCCEEDED" }]);
    expect(sha256(await tusker("fs -cat /data.tsv"))).toBe(
      sha256(readFileSync(laptopFile("data.tsv"), "utf8")),
    );
  });
});

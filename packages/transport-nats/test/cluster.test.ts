import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { systemClock } from "@tusker/rpc";
import { freeUrls } from "@tusker/rpc/programs";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { bytes, gate, text } from "../../rpc/test/support.js";
import { NatsTransport } from "../src/index.js";
import { startNatsServer } from "../src/server/index.js";
import { closing, FULL } from "./support.js";

const PASSWORD = "route-secret";
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

async function startCluster(...passwords: string[]) {
  const root = scratchFolder();
  const all = await freeUrls("nats", passwords.length);
  return Promise.all(
    passwords.map(async (password, at) => {
      const folder = join(root, `${at}`);
      const server = await startNatsServer({
        folder,
        users: [FULL],
        routes: { own: all[at]!, all, password },
      });
      onTestFinished(() => server.stop("SIGKILL"));
      return { ...server, log: () => readFile(join(folder, "server.log"), "utf8") };
    }),
  );
}

const connect = (servers: { url: string }[], options = {}) =>
  closing(NatsTransport.connect({ ...FULL, servers: servers.map(({ url }) => url), ...options }));

test.each(["SIGKILL", "SIGSTOP"])("requests take effect once through a server's %s", async (signal) => {
  const servers = await startCluster(PASSWORD, PASSWORD, PASSWORD);
  // Keeps the client from shuffling its servers, so that it starts on the first.
  const random = vi.spyOn(Math, "random").mockReturnValue(0.999);
  const lost = gate();
  const client = await connect(servers, { log: { info() {}, warn: () => lost.open() } });
  const listener = await connect(servers.toReversed());
  random.mockRestore();
  const runs: string[] = [];
  // One that had only just begun to listen could not tell a lost request from one that came before it.
  vi.spyOn(systemClock, "now").mockReturnValueOnce(systemClock.now() - 600_000);
  await listener.listen("a", async (method) => bytes(`${runs.push(method)}`));
  await eventually(() => client.request("a", "before", bytes("")));

  process.kill(servers[0]!.pid, signal);
  expect(text(await client.request("a", "during", bytes("")))).toBe("2");
  await lost.opened;
  if (signal === "SIGSTOP") process.kill(servers[0]!.pid, "SIGCONT");
  await (await connect(servers)).request("a", "after", bytes(""));
  expect(runs).toEqual(["before", "during", "after"]);
});

test("in a cluster, a request waits for a listener that is yet to come", async () => {
  const servers = await startCluster(PASSWORD, PASSWORD);
  const transport = await connect(servers);
  const reply = transport.request("a", "m", bytes(""));
  await transport.listen("a", async () => bytes("late"));
  expect(text(await reply)).toBe("late");
});

test("a server with another password gets no route, and no log holds a password", async () => {
  const [member, stranger] = await startCluster(PASSWORD, "other-secret");
  await eventually(async () => expect(await member!.log()).toMatch(/authentication error/i));
  await (await connect([member!])).listen("a", async () => bytes(""));
  const asking = (await connect([stranger!])).request("a", "m", bytes(""));
  await expect(asking).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(`${await member!.log()}${await stranger!.log()}`).not.toContain("-secret");
});

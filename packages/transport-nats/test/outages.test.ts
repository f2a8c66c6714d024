import { systemClock } from "@tusker/rpc";
import { expect, test, vi } from "vitest";
import { bytes, chunksOf, collect, gate, ManualClock, text } from "../../rpc/test/support.js";
import { NatsStreams, NatsTransport } from "../src/index.js";
import { ReplyMemory } from "../src/reply-memory.js";
import { closing, losing, useServer } from "./support.js";

const nats = useServer();
const connect = (route = {}) => closing(NatsTransport.connect({ ...nats.as(), ...route }));

/** A listener no older than a request's trip cannot vouch that it never ran it, so these start a minute ago. */
function listenSinceLongAgo(transport, handler) {
  const now = vi.spyOn(systemClock, "now").mockReturnValue(systemClock.now() - 60_000);
  const listening = transport.listen("a", handler);
  now.mockRestore();
  return listening;
}

test.each(["the-request", "the-reply"])("a request takes effect once when %s is lost", async (marker) => {
  const route = await losing(marker, nats.as().servers);
  const [client, server] = await Promise.all([connect({ servers: route.servers }), connect()]);
  let runs = 0;
  await listenSinceLongAgo(server, async () => bytes(`the-reply ${++runs}`));
  await client.request("nobody", "m", bytes("")).catch(() => {});
  expect(text(await client.request("a", "m", bytes("the-request")))).toBe("the-reply 1");
  expect([route.losses, runs]).toEqual([1, 1]);
});

test("a long poll, and a request made meanwhile, outlast the server's death", async () => {
  const [client, server] = await Promise.all([connect(), connect()]);
  const [arrived, released] = [gate(), gate()];
  const runs: string[] = [];
  await listenSinceLongAgo(server, async (method) => {
    runs.push(method);
    arrived.open();
    await released.opened;
    return bytes(method);
  });
  const poll = client.request("a", "poll", bytes(""));
  await arrived.opened;
  await nats.kill();
  released.open();
  const meanwhile = client.request("a", "meanwhile", bytes(""));
  await nats.start();
  expect((await Promise.all([poll, meanwhile])).map(text)).toEqual(["poll", "meanwhile"]);
  expect(runs).toEqual(["poll", "meanwhile"]);
});

test("a listener's successor does not run a request that was open when it died", async () => {
  const [client, first, second] = await Promise.all([connect(), connect(), connect()]);
  let runs = 0;
  await first.listen("a", async () => {
    await first.close();
    await second.listen("a", async () => bytes(`${++runs}`));
    return bytes("never sent");
  });
  await expect(client.request("a", "m", bytes(""))).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(runs).toBe(0);
});

test("a stream that loses a message fails instead of ending short", async () => {
  const route = await losing("the-middle", nats.as().servers);
  const client = await closing(NatsStreams.connect({ ...nats.as(), servers: route.servers }));
  const server = await closing(NatsStreams.connect(nats.as()));
  const { endpoint } = await server.serve(() => chunksOf("start", "the-middle", "end"));
  await expect(collect(client.exchange(endpoint, bytes("")))).rejects.toMatchObject({ code: "UNAVAILABLE" });
});

test("old replies are forgotten, and the memory never claims to reach back to them", () => {
  const clock = new ManualClock();
  const memory = new ReplyMemory(clock);
  memory.start("poll");
  for (let ms = 0; ms < 100; ms++) {
    memory.finish(`${ms}`, { kind: "result", payload: new Uint8Array(1_000_000) });
    clock.advance(1);
  }
  const forgotten = Array.from({ length: 100 }, (_, ms) => ms).filter((ms) => !memory.recall(`${ms}`));
  expect(forgotten.length).toBeGreaterThan(80);
  expect(memory.completeForMs).toBeLessThanOrEqual(clock.now() - forgotten.at(-1)!);
  expect(memory.recall("poll")).toBe("running");
});

test("a request that went missing is known to have run after its reply is forgotten", () => {
  const memory = new ReplyMemory(new ManualClock());
  memory.miss("stray");
  expect(memory.hasStrayRun("stray")).toBe(false);
  for (const id of ["stray", "b", "c"]) {
    memory.start(id);
    memory.finish(id, { kind: "result", payload: new Uint8Array(9_000_000) });
  }
  expect([memory.recall("stray"), memory.hasStrayRun("stray")]).toEqual([undefined, true]);
});

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { connect } from "@nats-io/transport-node";
import { expect, test } from "vitest";
import { bytes, chunksOf, collect, text } from "../../rpc/test/support.js";
import { NatsStreams, NatsTransport } from "../src/index.js";
import { closing, FILES, useServer } from "./support.js";

const nats = useServer();
const refusal = { code: "UNAUTHORIZED" };

test("no password, or a wrong one, gets no connection", async () => {
  await expect(connect({ servers: nats.as().servers })).rejects.toThrow(/Authorization/);
  await expect(NatsTransport.connect({ ...nats.as(), password: "guess" })).rejects.toMatchObject(refusal);
});

test("only the owner can read the passwords", async () => {
  expect((await stat(join(nats.folder, "nats.conf"))).mode & 0o777).toBe(0o600);
});

test("a limited user reaches its own addresses and listens at none", async () => {
  const full = await closing(NatsTransport.connect(nats.as()));
  const files = await closing(NatsTransport.connect(nats.as(FILES)));
  for (const address of ["namenode", "jobtracker"]) await full.listen(address, async () => bytes(address));
  expect(text(await files.request("namenode", "m", bytes("")))).toBe("namenode");
  await expect(files.request("jobtracker", "m", bytes(""))).rejects.toMatchObject(refusal);
  await expect(files.listen("namenode", async () => bytes("mine"))).rejects.toMatchObject(refusal);
});

test("a limited user reaches only the streams at its own addresses", async () => {
  const serveAt = async (address: string) => {
    const streams = await closing(NatsStreams.connect({ ...nats.as(), address }));
    return (await streams.serve(() => chunksOf(address))).endpoint;
  };
  const files = await closing(NatsStreams.connect(nats.as(FILES)));
  expect(text(await collect(files.exchange(await serveAt("blocks"), bytes(""))))).toBe("blocks");
  await expect(collect(files.exchange(await serveAt("shuffle"), bytes("")))).rejects.toMatchObject(refusal);
});

test("a limited user can neither read nor write another's inbox", async () => {
  const raw = await closing(connect({ servers: nats.as().servers, user: FILES.user, pass: FILES.password }));
  const statuses = raw.status()[Symbol.asyncIterator]();
  const nextError = async () => (await statuses.next()).value.error.message;
  raw.subscribe("tusker.inbox.full.>", { callback() {} });
  expect(await nextError()).toMatch(/Permissions Violation for Subscription/);
  raw.publish("tusker.inbox.full.client.0.result");
  expect(await nextError()).toMatch(/Permissions Violation for Publish/);
});

test("a listener ignores a request whose reply would go to another address", async () => {
  const full = await closing(NatsTransport.connect(nats.as()));
  const methods: string[] = [];
  await full.listen("namenode", async (method) => bytes(`${methods.push(method)}`));
  const raw = await closing(connect({ servers: nats.as().servers, user: FILES.user, pass: FILES.password }));
  raw.publish("tusker.to.namenode.call.misdirected", "", { reply: "tusker.to.jobtracker.call.kill" });
  await raw.flush();
  await full.request("namenode", "plain", bytes(""));
  expect(methods).toEqual(["plain"]);
});

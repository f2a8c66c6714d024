import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAuthority, issueCertificate } from "@tusker/rpc/certificates";
import { expect, onTestFinished, test } from "vitest";
import { NatsTransport } from "../src/index.js";
import { startNatsServer } from "../src/server/index.js";
import { closing, FULL, useServer } from "./support.js";

const plain = useServer();
const authority = await createAuthority("Ours");
const tls = { authority: authority.certificate };

async function serverCertifiedAs(host: string) {
  const folder = await mkdtemp(join(tmpdir(), "tusker-nats-"));
  const identity = await issueCertificate(authority, host, new Date("2999-01-01"));
  const server = await startNatsServer({ folder, users: [FULL], tls: { ...identity, ...tls } });
  onTestFinished(() => server.stop().then(() => rm(folder, { recursive: true })));
  return { servers: [server.url], ...FULL };
}

test("a client talks to a server that its authority vouches for, and to no other", async () => {
  const access = await serverCertifiedAs("127.0.0.1");
  const transport = await closing(NatsTransport.connect({ ...access, tls }));
  await transport.listen("echo", async (_, request) => request);
  expect([...(await transport.request("echo", "say", Uint8Array.of(7)))]).toEqual([7]);

  const stranger = { authority: (await createAuthority("Theirs")).certificate };
  await expect(NatsTransport.connect({ ...access, tls: stranger })).rejects.toThrow(/unable to verify/);
});

test("a certificate for another host is refused", async () => {
  const access = await serverCertifiedAs("localhost");
  await expect(NatsTransport.connect({ ...access, tls })).rejects.toThrow(/does not match/);
});

test("a client that wants TLS does not fall back to a server without it", async () => {
  await expect(NatsTransport.connect({ ...plain.as(), tls })).rejects.toThrow(/does not support 'tls'/);
});

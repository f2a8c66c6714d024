import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type NatsServer, startNatsServer } from "../src/server/index.js";

export const FULL = { user: "full", password: "full-secret" };
export const FILES = { user: "files", password: "files-secret", addresses: ["namenode", "blocks"] };

/** One real server for the tests of a file. */
export function useServer() {
  let server: NatsServer;
  const nats = {
    folder: "",
    as: (credential = FULL) => ({
      servers: [server.url],
      user: credential.user,
      password: credential.password,
    }),
    kill: () => server.stop("SIGKILL"),
    async start() {
      const port = server && { port: Number(new URL(server.url).port) };
      server = await startNatsServer({ folder: nats.folder, users: [FULL, FILES], ...port });
    },
  };
  beforeAll(async () => {
    nats.folder = await mkdtemp(join(tmpdir(), "tusker-nats-"));
    await nats.start();
  });
  afterAll(async () => {
    await server.stop();
    await rm(nats.folder, { recursive: true });
  });
  return nats;
}

export async function closing<Party extends { close(): Promise<void> }>(opening: Promise<Party>) {
  const party = await opening;
  onTestFinished(() => party.close());
  return party;
}

/** A way to the server that drops its connection in place of passing on the first bytes that hold `marker`. */
export async function losing(marker: string, [url]: readonly string[]) {
  const sockets: Socket[] = [];
  const route = { servers: [""], losses: 0 };
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url!).port), "127.0.0.1");
    sockets.push(near, far);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      from.on("error", () => {}).on("close", () => to.destroy());
      from.on("data", (data) => {
        if (route.losses > 0 || !data.includes(marker)) return to.write(data);
        route.losses++;
        return from.destroy();
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  route.servers = [`nats://127.0.0.1:${(proxy.address() as AddressInfo).port}`];
  return route;
}

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { HdfsFileSystem } from "@tusker/hdfs/client";
import { startNatsServer } from "@tusker/transport-nats/server";
import { execaNode } from "execa";
import { withScratch } from "../harness/index.js";
import { type Access, connectTo, type Network } from "./network.js";
import type { Role } from "./server.js";

export interface Server {
  /** Of the bare server, or of WebHDFS. */
  readonly url: string;
  peakMemoryBytes(): Promise<number>;
  kill(): Promise<void>;
}

/** A NATS server, a client connected to it, and a way to start servers that end when the benchmark does. */
export interface Testbed {
  readonly scratch: string;
  readonly access: Access;
  readonly network: Network;
  readonly fs: HdfsFileSystem;
  start(role: Role): Promise<Server>;
}

export function withTestbed<T>(use: (testbed: Testbed) => Promise<T>): Promise<T> {
  return withScratch(async (scratch) => {
    const credential = { user: "benchmark", password: randomUUID() };
    const nats = await startNatsServer({ folder: join(scratch, "nats"), users: [credential] });
    const access = { servers: [nats.url], ...credential };
    const network = await connectTo(access);
    const servers: Server[] = [];
    const start = async (role: Role): Promise<Server> => servers[servers.push(await startServer(role)) - 1]!;
    try {
      return await use({ scratch, access, network, fs: new HdfsFileSystem(network), start });
    } finally {
      await Promise.all([
        network.transport.close(),
        network.streams.close(),
        ...servers.map(({ kill }) => kill()),
      ]);
      await nats.stop();
    }
  });
}

export async function startHdfs({ scratch, access, start }: Testbed, dataNodes: number): Promise<void> {
  await start({ kind: "nameNode", access, folder: join(scratch, "namenode") });
  for (let index = 0; index < dataNodes; index++) {
    await start({ kind: "dataNode", access, node: `node${index}`, folder: join(scratch, `node${index}`) });
  }
}

/** Runs `work` for each index below `count`, with `clients` of them in progress at a time. */
export async function concurrently(
  count: number,
  clients: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  async function client(): Promise<void> {
    while (next < count) await work(next++);
  }
  await Promise.all(Array.from({ length: clients }, client));
}

async function startServer(role: Role): Promise<Server> {
  const child = execaNode(new URL("server.js", import.meta.url), {
    ipcInput: role,
    stdio: "inherit",
    reject: false,
  });
  return {
    url: String(await child.getOneMessage()),
    async peakMemoryBytes() {
      const [bytes] = await Promise.all([child.getOneMessage(), child.sendMessage("memory")]);
      return Number(bytes);
    },
    async kill() {
      child.kill("SIGKILL");
      await child;
    },
  };
}

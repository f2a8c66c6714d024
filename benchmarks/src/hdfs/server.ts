// One server in a process of its own. It is told its role, says when it is ready, and then answers any
// message with its peak memory.
import { once } from "node:events";
import { createReadStream, createWriteStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { setFlagsFromString } from "node:v8";
import { HdfsFileSystem, startDataNode, startNameNode } from "@tusker/hdfs";
import { type Grant, startWebHdfs, tuneProcessForUploads } from "@tusker/hdfs/webhdfs-server";
import { type Expiring, verifyToken } from "@tusker/rpc/web";
import { serveBareNats } from "../shuffle/bare-nats.js";
import { type Access, CHUNK_BYTES, connectTo } from "./network.js";

export type Role =
  | { readonly kind: "nameNode"; readonly access: Access; readonly folder: string }
  | { readonly kind: "dataNode"; readonly access: Access; readonly folder: string; readonly node: string }
  | { readonly kind: "webHdfs"; readonly access: Access }
  | { readonly kind: "bare"; readonly file: string }
  | { readonly kind: "bareNats"; readonly access: Access; readonly file: string };

/** The baseline: PUT writes the file and syncs it, and GET sends it. Returns the URL. */
async function serveBare(file: string): Promise<string> {
  const server = createServer(async (request, response) => {
    if (request.method === "GET")
      return pipeline(createReadStream(file, { highWaterMark: CHUNK_BYTES }), response);
    await pipeline(request, createWriteStream(file, { highWaterMark: CHUNK_BYTES, flush: true }));
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function start(role: Role): Promise<string> {
  if (role.kind === "bare") return serveBare(role.file);
  if (role.kind === "bareNats") return serveBareNats(role.access, role.file).then(() => "");
  const network = await connectTo(role.access);
  if (role.kind === "webHdfs") {
    const checkToken = (token: string): Grant =>
      verifyToken<Grant & Expiring>(role.access.password, token, Date.now());
    tuneProcessForUploads();
    return (await startWebHdfs({ fs: new HdfsFileSystem(network), checkToken })).url;
  }
  await (role.kind === "nameNode"
    ? startNameNode({ ...network, ...role })
    : startDataNode({ ...network, ...role }));
  return "";
}

/** Linux only. `resourceUsage().maxRSS` would not do: it starts from the parent's size at the fork. */
function peakMemoryBytes(): number {
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
}

// As in a DataNode. Without it, garbage collection would handicap the baselines.
setFlagsFromString("--no-concurrent-array-buffer-sweeping");
process.on("disconnect", () => process.exit());
const [role] = await once(process, "message");
process.send!(await start(role));
process.on("message", () => process.send!(peakMemoryBytes()));

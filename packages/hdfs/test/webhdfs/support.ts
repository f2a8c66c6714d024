import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { signToken, verifyToken } from "@tusker/rpc/web";
import { onTestFinished } from "vitest";
import { WebHdfsFileSystem } from "../../src/webhdfs/client/index.js";
import {
  encodeTokenFile,
  type Grant,
  type Rights,
  startWebHdfs,
  toHadoopToken,
  type WebHdfsOptions,
} from "../../src/webhdfs/server/index.js";
import { TestCluster } from "../cluster.js";

const KEY = "a key for tests";

export const tokenFor = (rights: Rights, expiresMs = 1) =>
  signToken(KEY, { user: "alice", rights, expiresMs });

/** A server in front of a real HDFS, and two ways to call it. */
export async function startServer(options: Partial<WebHdfsOptions> = {}) {
  const cluster = await TestCluster.start({ nodes: 3 });
  const logged: string[] = [];
  const note = (...entry: unknown[]) => void logged.push(JSON.stringify(entry));
  const { url, close } = await startWebHdfs({
    fs: cluster.fs,
    checkToken: (token) => verifyToken<Grant & { expiresMs: number }>(KEY, token, 0),
    log: { info: note, warn: note, error: note },
    ...options,
  });
  onTestFinished(close);

  const send = (method: string, target: string, init: RequestInit = {}, token = tokenFor("write")) =>
    fetch(`${url}/webhdfs/v1${target}`, { method, headers: { authorization: `Bearer ${token}` }, ...init });

  return {
    cluster,
    fs: cluster.fs,
    url,
    logged,
    send,
    json: async (...call: Parameters<typeof send>) => (await send(...call)).json(),
    put: (path: string, content = "") => cluster.fs.write(path, [Buffer.from(content)]),
    async client(rights: Rights = "write") {
      const file = join(cluster.folder, "tokens");
      await writeFile(file, encodeTokenFile([toHadoopToken(tokenFor(rights), new URL(url))]));
      const environment = { HADOOP_TOKEN_FILE_LOCATION: file };
      return new WebHdfsFileSystem({ authority: new URL(url).host, environment });
    },
  };
}

// What only another server does, played by stand-ins: no NameNode of Hadoop's is at hand.
import { writeFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { listenHttp } from "@tusker/rpc/web";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { toArray } from "../../../filesystem/test/support.js";
import { type WebHdfsClientOptions, WebHdfsFileSystem } from "../../src/webhdfs/client/index.js";
import {
  decodeDelegation,
  decodeTokenFile,
  encodeDelegation,
  encodeTokenFile,
} from "../../src/webhdfs/hadoop-tokens.js";
import { digest, MiB, noise } from "../cluster.js";
import { startServer } from "./support.js";

type Step = (response: ServerResponse, request: IncomingMessage, query: URLSearchParams) => unknown;

/** Answers each request with the next step. */
async function scripted(...steps: Step[]) {
  const queries: URLSearchParams[] = [];
  const { url, close } = await listenHttp({}, (request, response) => {
    const query = new URL(request.url!, url).searchParams;
    steps[queries.push(query) - 1]!(response, request, query);
  });
  onTestFinished(close);
  const client = (options: Partial<WebHdfsClientOptions> = {}) =>
    new WebHdfsFileSystem({ authority: new URL(url).host, environment: {}, patienceMs: 600_000, ...options });
  return { url, close, queries, client, fs: client() };
}

const answer =
  (json: object, status = 200): Step =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(json));
const throws = (exception: string, message = "", status = 403) =>
  answer({ RemoteException: { exception, message } }, status);
const redirect =
  (url: string): Step =>
  (response, _, query) =>
    response.writeHead(307, { location: `${url}/data?offset=${query.get("offset")}` }).end();
const hangUp: Step = (response) => response.destroy();
const file = (length: number, modificationTime = 1) =>
  answer({ FileStatus: { type: "FILE", length, modificationTime, permission: "644" } });
const cutShort =
  (part: string): Step =>
  (response) =>
    response.writeHead(200, { "content-length": 99 }).write(part, () => response.socket!.end());
const missing = throws("FileNotFoundException", "", 404);
const token = (service: string, kind = "WEBHDFS delegation") => ({
  identifier: Buffer.from("who"),
  password: Buffer.from(`secret for ${service}`),
  kind,
  service,
});

test("a large file goes up and comes down whole", async () => {
  const { client, cluster } = await startServer();
  const fs = await client();
  const content = noise(5 * MiB);
  await fs.write("/f", [content.subarray(0, MiB), content.subarray(MiB)], { blockSize: 2 * MiB });
  expect(await cluster.digestOf("/f", fs as never)).toBe(digest(content));
  expect(await fs.blockLocations("/f")).toEqual(await cluster.fs.blockLocations("/f"));
  expect(await fs.checksum("/f")).toEqual(await cluster.fs.checksum("/f"));
  await expect((await client("read")).delete("/f")).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
});

test("a read that breaks goes on from there, at the DataNode that is named next", async () => {
  const first = await scripted(cutShort("abc"));
  const second = await scripted((response, _, query) =>
    response.end("abcdef".slice(Number(query.get("offset")))),
  );
  const { fs } = await scripted(file(6), redirect(first.url), file(6), redirect(second.url));
  expect(await text(fs.read("/f"))).toBe("abcdef");
});

test("a read does not go on in a file that has changed, nor for ever in one that never comes", async () => {
  const changed = await scripted(file(6), cutShort("abc"), file(6, 2));
  await expect(text(changed.fs.read("/f"))).rejects.toMatchObject({ code: "FILE_CHANGED" });
  const nothing: Step = (response) => response.end();
  const empty = await scripted(file(6), nothing, file(6), nothing, file(6), nothing, file(6));
  await expect(text(empty.fs.read("/f"))).rejects.toThrow("sent less than it has");
});

test("a write moves on from a DataNode that is down, but is not repeated once bytes have gone", async () => {
  const down = await scripted();
  let stored = "";
  const up = await scripted(async (response, request) => {
    stored = await text(request);
    response.writeHead(201).end();
  }, hangUp);
  const { fs, queries } = await scripted(redirect(down.url), redirect(up.url), redirect(up.url));
  await down.close();
  await fs.write("/f", [Buffer.from("all")]);
  expect(stored).toBe("all");
  await expect(fs.write("/f", [Buffer.from("all")])).rejects.toMatchObject({ code: "REMOTE_INTERRUPTED" });
  expect(queries).toHaveLength(3);
});

test("a refusal in mid-upload ends even an endless source", async () => {
  const dataNode = await scripted(throws("DSQuotaExceededException", "The quota is exceeded\n\tat Java"));
  const { fs } = await scripted(redirect(dataNode.url));
  function* endless() {
    for (;;) yield Buffer.alloc(MiB);
  }
  await expect(fs.write("/f", endless())).rejects.toMatchObject({
    code: "NO_SPACE",
    reason: "The quota is exceeded",
  });
});

test("a server that takes a write without a redirect is not believed", async () => {
  const { fs } = await scripted(answer({}, 201));
  await expect(fs.write("/f", [Buffer.from("never sent")])).rejects.toThrow("not WebHDFS");
});

test("what was certainly not done is tried again, and what may have been only if that is harmless", async () => {
  const notNow = [throws("StandbyException"), throws("SafeModeException"), throws("RetriableException")];
  const { fs, queries } = await scripted(
    ...notNow,
    answer({ boolean: true }),
    hangUp,
    file(1),
    hangUp,
    missing,
    hangUp,
  );
  expect(await fs.delete("/f")).toBe(true);
  expect(await fs.stat("/f")).toMatchObject({ size: 1 });
  await expect(fs.delete("/f")).rejects.toMatchObject({ code: "REMOTE_INTERRUPTED" });
  await expect(fs.rename("/f", "/g")).rejects.toMatchObject({ code: "REMOTE_INTERRUPTED" });
  expect(queries).toHaveLength(9);
});

test("a server that is silent, gone or not WebHDFS is named", async () => {
  const html: Step = (response) => response.writeHead(404).end("<html>");
  const { client, fs, close } = await scripted(html, answer({}), () => {});
  await expect(fs.stat("/f")).rejects.toThrow("NameNode's HTTP port");
  await expect(fs.stat("/f")).rejects.toThrow("no FileStatus");
  await expect(client({ stallMs: 20, patienceMs: 0 }).stat("/f")).rejects.toThrow("no progress");
  await close();
  await expect(client({ patienceMs: 0 }).delete("/f")).rejects.toThrow("Cannot connect to 127.0.0.1");
});

test("an older server lists in one piece, names no blocks, and blames permissions for a parent that is a file", async () => {
  const unknown = throws("IllegalArgumentException", 'Invalid value for webhdfs parameter "op"', 400);
  const listing = (pathSuffix: string) => answer({ FileStatuses: { FileStatus: [{ pathSuffix }] } });
  const belowFile = throws("AccessControlException", "/f (is not a directory)");
  const { fs } = await scripted(unknown, listing("a"), unknown, belowFile, unknown, listing("../a"));
  expect(await toArray(fs.list("/d"))).toMatchObject([{ path: "/d/a" }]);
  expect([await fs.blockLocations("/d/a"), await fs.stat("/f/g")]).toEqual([[], undefined]);
  await expect(toArray(fs.list("/d"))).rejects.toThrow("a path for a name");
});

test("a token goes only to the server that it is for, and into no error", async () => {
  const dataNode = await scripted((response) => response.end("x"));
  const own = await scripted(file(1), redirect(dataNode.url), throws("InvalidToken", "It has expired."));
  const other = await scripted(missing);
  const { host, port } = new URL(own.url);
  const tokens = join(scratchFolder(), "tokens");
  await writeFile(tokens, encodeTokenFile([token(host, "HDFS_DELEGATION_TOKEN"), token(host)]));
  const environment = { HADOOP_TOKEN_FILE_LOCATION: tokens, HADOOP_USER_NAME: "bob" };
  const fs = own.client({ environment, authority: `localhost:${port}` });
  const delegation = encodeDelegation(token(host));

  await Promise.all([text(fs.read("/f")), other.client({ environment }).stat("/f")]);
  expect(Object.fromEntries(own.queries[0]!)).toEqual({ op: "GETFILESTATUS", delegation });
  expect(Object.fromEntries(other.queries[0]!)).toEqual({ op: "GETFILESTATUS", "user.name": "bob" });
  expect(dataNode.queries[0]!.has("delegation")).toBe(false);
  const { message } = await fs.stat("/f").catch((error) => error);
  expect(message).toMatch(/It has expired.*HADOOP_TOKEN_FILE_LOCATION/);
  expect(message).not.toContain(delegation);

  await writeFile(tokens, "a bare token");
  await expect(fs.stat("/f")).rejects.toThrow(`${tokens}: it is not a Hadoop credentials file`);
});

test("tokens of any size survive both encodings, and a file that is cut short is refused", () => {
  const bytes = fc
    .integer({ min: 0, max: 70_000 })
    .map((length) => Buffer.alloc(length >> (length % 10), length));
  const tokens = fc.record({ identifier: bytes, password: bytes, kind: fc.string(), service: fc.string() });
  const property = fc.property(tokens, (one) => {
    expect(encodeDelegation(decodeDelegation(encodeDelegation(one)))).toBe(encodeDelegation(one));
    const encoded = encodeTokenFile([one, one]);
    expect(decodeTokenFile(encoded).map(encodeDelegation)).toEqual([one, one].map(encodeDelegation));
    expect(() => decodeTokenFile(encoded.subarray(0, -2))).toThrow("cut short");
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

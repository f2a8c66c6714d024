import { once } from "node:events";
import { connect } from "node:net";
import { buffer, text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { toArray } from "../../../filesystem/test/support.js";
import { encodeDelegation } from "../../src/webhdfs/hadoop-tokens.js";
import { toHadoopToken } from "../../src/webhdfs/server/index.js";
import { digest, KiB, MiB, noise } from "../cluster.js";
import { startServer, tokenFor } from "./support.js";

async function refusal(response: Response) {
  return `${response.status} ${(await response.json()).RemoteException.javaClassName}`;
}

/** A connection on which a test says exactly which bytes go out, and when. */
function rawConnection(url: string) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  onTestFinished(() => void socket.destroy());
  let received = "";
  socket.on("data", (chunk) => (received += chunk)).on("error", () => {});
  return {
    socket,
    head: (line: string, ...more: string[]) =>
      Buffer.from(
        [`${line} HTTP/1.1`, "Host: h", `Authorization: Bearer ${tokenFor("write")}`, ...more, "\r\n"].join(
          "\r\n",
        ),
      ),
    async expectStatus(status: number) {
      await vi.waitFor(() => expect(received).toContain(`HTTP/1.1 ${status}`), {
        timeout: 30_000,
        interval: 5,
      });
      received = "";
    },
  };
}

describe("operations", () => {
  test("a write is redirected, and creates the file for the token's user with the layout asked for", async () => {
    const { send, json, fs } = await startServer();
    const first = await send("PUT", "/a/f?op=create&Permission=600&replication=2&blocksize=512", {
      redirect: "manual",
    });
    expect([first.status, await fs.stat("/a")]).toEqual([307, undefined]);
    const second = first.headers.get("location")!.split("/webhdfs/v1")[1]!;
    expect((await send("PUT", second, { body: "x".repeat(1000) })).status).toBe(201);
    expect((await send("POST", "/a/f?op=APPEND", { body: "yz" })).status).toBe(200);
    expect((await json("GET", "/a/f?op=GETFILESTATUS")).FileStatus).toMatchObject({
      type: "FILE",
      pathSuffix: "",
      length: 1002,
      owner: "alice",
      permission: "600",
      replication: 2,
      blockSize: 512,
    });
    const { BlockLocations } = await json("GET", "/a/f?op=GETFILEBLOCKLOCATIONS&offset=600&length=0");
    expect(BlockLocations.BlockLocation).toMatchObject([{ offset: 512, length: 490, corrupt: false }]);
    const { LocatedBlocks } = await json("GET", "/a/f?op=GET_BLOCK_LOCATIONS");
    expect(LocatedBlocks.locatedBlocks).toMatchObject([{ startOffset: 0 }, { startOffset: 512 }]);
  });

  test("a read's second address carries its token, and serves any offset again and again", async () => {
    const { url, put } = await startServer();
    await put("/f", "0123456789");
    const delegation = encodeDelegation(toHadoopToken(tokenFor("read"), new URL(url)));
    const first = await fetch(`${url}/webhdfs/v1/f?op=OPEN&noredirect=true&delegation=${delegation}`);
    const { Location } = await first.json();
    const read = async (range: string) => (await fetch(Location + range)).text();
    expect(await Promise.all(["", "&offset=7", "&offset=2&length=3", "&offset=10"].map(read))).toEqual([
      "0123456789",
      "789",
      "234",
      "",
    ]);
  });

  test("a long listing comes whole, or in batches", async () => {
    const { json, fs, client } = await startServer();
    const names = Array.from({ length: 1001 }, (_, at) => `é+ ${String(at).padStart(4, "0")}`);
    await Promise.all(names.map((name) => fs.write(`/d/${name}`, [])));
    const { FileStatuses } = await json("GET", "/d?op=LISTSTATUS");
    expect(FileStatuses.FileStatus.map(({ pathSuffix }) => pathSuffix)).toEqual(names);
    const { DirectoryListing } = await json("GET", "/d?op=LISTSTATUS_BATCH");
    expect(DirectoryListing.partialListing.FileStatuses.FileStatus).toHaveLength(1000);
    expect((await toArray((await client()).list("/d"))).map(({ path }) => path.slice(3))).toEqual(names);
  });

  test("a plain rename moves into a directory, and says false where it cannot move", async () => {
    const { json, put, fs } = await startServer();
    await Promise.all(["/a", "/b", "/d/c"].map((path) => put(path)));
    const rename = async (from: string, to: string) =>
      (await json("PUT", `${from}?op=RENAME&destination=${to}`)).boolean;
    for (const [from, to] of [
      ["/no", "/x"],
      ["/no", "/no"],
      ["/", "/x"],
      ["/a", "/b"],
      ["/a", "/no/x"],
      ["/d", "/d/e"],
    ])
      expect(await rename(from!, to!), `${from} to ${to}`).toBe(false);
    expect([await rename("/a", "/a"), await rename("/d", "/d"), await rename("/a", "/d")]).toEqual([
      true,
      true,
      true,
    ]);
    expect(await fs.stat("/d/a")).toBeDefined();
  });

  test("a rename that overwrites deletes its target only if it then takes place", async () => {
    const { send, put, fs } = await startServer();
    await Promise.all([put("/a", "new"), put("/b", "old"), put("/d/f"), fs.makeDirectory("/d/empty")]);
    const rename = async (from: string, to: string) =>
      (await send("PUT", `${from}?op=RENAME&renameoptions=OVERWRITE&destination=${to}`)).ok;
    for (const [from, to] of [
      ["/no", "/b"],
      ["/b", "/b"],
      ["/d", "/b"],
      ["/d", "/d/empty"],
      ["/d/empty", "/d"],
    ]) {
      expect(await rename(from!, to!)).toBe(false);
      expect(await fs.stat(to!)).toBeDefined();
    }
    expect([await rename("/a", "/b"), await text(fs.read("/b"))]).toEqual([true, "new"]);
  });

  test("each refusal has the status and the class that Hadoop's client knows", async () => {
    const { send, put } = await startServer();
    await put("/d/f", "x");
    const badArgument = "400 java.lang.IllegalArgumentException";
    for (const [method, target, expected] of [
      ["GET", "/no?op=GETFILESTATUS", "404 java.io.FileNotFoundException"],
      ["GET", "/no?op=LISTSTATUS", "404 java.io.FileNotFoundException"],
      ["GET", "/d?op=OPEN", "404 java.io.FileNotFoundException"],
      ["PUT", "/d/f?op=CREATE", "403 org.apache.hadoop.fs.FileAlreadyExistsException"],
      ["PUT", "/d/f/g?op=MKDIRS", "403 org.apache.hadoop.fs.ParentNotDirectoryException"],
      ["DELETE", "/d?op=DELETE", "403 org.apache.hadoop.fs.PathIsNotEmptyDirectoryException"],
      ["PUT", `/${"n".repeat(256)}?op=MKDIRS`, "400 org.apache.hadoop.fs.InvalidPathException"],
      ["GET", "/d?op=constructor", badArgument],
      ["GET", "/d?op=DELETE&recursive=true", badArgument],
      ["DELETE", "/d?op=DELETE&recursive=yes", badArgument],
      ["GET", "/d/f?op=OPEN&offset=2", badArgument],
      ["GET", "/d/f?op=OPEN&offset=-1", badArgument],
      ["POST", "/d/f?op=TRUNCATE", badArgument],
      ["PUT", "/d/f?op=SETPERMISSION&permission=888", badArgument],
      ["PUT", "/d/f?op=SETREPLICATION&replication=0", badArgument],
      ["GET", "/%e9?op=OPEN", badArgument],
      ["PUT", "/d/f?op=RENAME&destination=/%e9", badArgument],
    ])
      expect(await refusal(await send(method!, target!)), target).toBe(expected);
  });
});

describe("on the wire", () => {
  test("raw UTF-8 is taken in every request line of a connection, and bodies are left alone", async () => {
    const { url, fs } = await startServer();
    const { socket, head, expectStatus } = rawConnection(url);
    const content = noise(2 * MiB);
    for (const name of ["日本+;=&", "😀"]) {
      const request = head(
        `PUT /webhdfs/v1/${name}?op=CREATE&data=true`,
        `Content-Length: ${content.length}`,
      );
      for (const byte of request) await new Promise((sent) => socket.write(Buffer.of(byte), sent));
      socket.write(content);
      await expectStatus(201);
      expect(digest(await buffer(fs.read(`/${name}`)))).toBe(digest(content));
    }
  });

  test("a client that asks before sending a body is told to go on only at the second step", async () => {
    const { url, fs } = await startServer();
    const headers = ["Expect: 100-continue", "Content-Length: 2"];
    const [first, second] = [rawConnection(url), rawConnection(url)];
    first.socket.write(first.head("PUT /webhdfs/v1/f?op=CREATE", ...headers));
    await first.expectStatus(307);
    second.socket.write(second.head("PUT /webhdfs/v1/f?op=CREATE&data=true", ...headers));
    await second.expectStatus(100);
    second.socket.write("ok");
    await second.expectStatus(201);
    expect(await text(fs.read("/f"))).toBe("ok");
  });

  test("an upload that fails is read to its end, so that its sender hears why", async () => {
    const { url, cluster } = await startServer();
    await cluster.kill(...cluster.nodes);
    const { socket, head, expectStatus } = rawConnection(url);
    socket.write(head("PUT /webhdfs/v1/f?op=CREATE&data=true", `Content-Length: ${32 * MiB}`));
    await cluster.during(new Promise((sent) => socket.write(Buffer.alloc(32 * MiB), sent)));
    await expectStatus(403);
  });

  test("an upload that breaks off frees its file", async () => {
    const { url, fs } = await startServer();
    const { socket, head } = rawConnection(url);
    socket.write(head("PUT /webhdfs/v1/f?op=CREATE&data=true", "Content-Length: 100"));
    await vi.waitFor(async () => expect(await fs.stat("/f")).toBeDefined(), 30_000);
    socket.destroy();
    await vi.waitFor(() => fs.append("/f", []), 30_000);
  });

  test("the longest paths fit in a request, and a longer request is refused", async () => {
    const { url, json, fs } = await startServer();
    const folder = `/${"日".repeat(84)}`.repeat(16);
    await fs.write(`${folder}/a`, []);
    const target = `${folder}/a?op=RENAME&destination=${encodeURIComponent(`${folder}/b`)}`;
    expect(await json("PUT", target)).toEqual({ boolean: true });
    const { socket, head, expectStatus } = rawConnection(url);
    socket.write(head(`GET /webhdfs/v1/${"a".repeat(33 * KiB)}`));
    await Promise.all([expectStatus(431), once(socket, "close")]);
  });

  test("a page among the files is a download that no browser runs", async () => {
    const { send, put } = await startServer();
    await put("/page.html", "<script>alert(1)</script>");
    expect(Object.fromEntries((await send("GET", "/page.html?op=OPEN")).headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": "attachment",
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringContaining("sandbox"),
    });
  });
});

describe("access", () => {
  const DENIED = "403 org.apache.hadoop.security.AccessControlException";
  const INVALID = "403 org.apache.hadoop.security.token.SecretManager$InvalidToken";
  const changesOf = (path: string) =>
    [
      ...["CREATE&overwrite=true", "CREATE&overwrite=true&data=true", "MKDIRS", "RENAME&destination=/x"]
        .concat("SETREPLICATION", "SETPERMISSION", "SETOWNER&owner=x", "SETTIMES&accesstime=1")
        .map((op) => ["PUT", op]),
      ...["APPEND", "APPEND&data=true", "TRUNCATE&newlength=0"].map((op) => ["POST", op]),
      ["DELETE", "DELETE"],
    ].map(([method, op]) => [method!, `${path}?op=${op}`] as const);

  test("a token is needed, and must be whole and in date", async () => {
    const { send, url } = await startServer();
    const target = "/?op=GETFILESTATUS&user.name=hdfs";
    expect(await refusal(await send("GET", target, { headers: {} }))).toBe("401 java.lang.SecurityException");
    const promoted = `${tokenFor("write").split(".")[0]}.${tokenFor("read").split(".")[1]}`;
    for (const token of [promoted, tokenFor("read", 0), `${tokenFor("read")}.`, "x"]) {
      expect(await refusal(await send("GET", target, {}, token))).toBe(INVALID);
      expect(await refusal(await fetch(`${url}/webhdfs/v1${target}&delegation=${token}`))).toBe(INVALID);
    }
    expect((await fetch(`${url}/webhdfs/v1${target}&delegation=${tokenFor("read")}`)).status).toBe(200);
  });

  test("a read token changes nothing, at either step", async () => {
    const { send, put, fs } = await startServer();
    await put("/f", "kept");
    const before = await fs.stat("/f");
    for (const [method, target] of [...changesOf("/f"), ["GET", "/f?op=CHECKACCESS&fsaction=rw-"]])
      expect(await refusal(await send(method!, target!, {}, tokenFor("read"))), target).toBe(DENIED);
    expect(await fs.stat("/f")).toEqual(before);
  });

  test("a reserved path is out of reach of a write token, however it is spelt or approached", async () => {
    const { send, put } = await startServer({ isReserved: (path) => /^\/kept(\/|$)/.test(path) });
    await Promise.all([put("/kept/f"), put("/d/kept")]);
    const moves = ["/kept", "//kept/g", "/"].map((to) => ["PUT", `/d/kept?op=RENAME&destination=${to}`]);
    for (const [method, target] of [...changesOf("/kept/f"), ...changesOf("//%6bept%2Ff/"), ...moves])
      expect(await refusal(await send(method!, target!)), target).toBe(DENIED);
    expect((await send("PUT", "/d/kept?op=RENAME&destination=/d/../kept/g")).status).toBe(400);
  });

  test("a private file is listed, but no token reads it", async () => {
    const { send, put } = await startServer({ isPrivate: (path) => path === "/kept/f" });
    await put("/kept/f", "secret");
    for (const query of ["op=OPEN", "op=open&data=true", "op=GETFILECHECKSUM"])
      expect(await refusal(await send("GET", `//%6bept/f?${query}`)), query).toBe(DENIED);
    expect((await send("GET", "/kept?op=LISTSTATUS")).status).toBe(200);
  });

  test("where callers may go without a token, web pages still may not", async () => {
    const { send, url, fs } = await startServer({ anonymous: "write" });
    await send("PUT", "/d?op=MKDIRS&user.name=bob", { headers: {} });
    expect(await fs.stat("/d")).toMatchObject({ owner: "bob" });
    expect((await send("PUT", "/e?op=MKDIRS", { headers: { origin: "http://page.invalid" } })).status).toBe(
      401,
    );
    const { socket, expectStatus } = rawConnection(url);
    socket.write("GET /webhdfs/v1/?op=LISTSTATUS HTTP/1.1\r\nHost: page.invalid\r\n\r\n");
    await expectStatus(401);
  });

  test("a failure is logged with its path, and without its token", async () => {
    const { url, put, cluster, logged } = await startServer();
    await put("/f", "x");
    await cluster.kill(...cluster.nodes);
    const token = tokenFor("read");
    const response = await cluster.during(fetch(`${url}/webhdfs/v1/f?op=OPEN&delegation=${token}`));
    expect(await refusal(response)).toBe("403 java.io.IOException");
    expect(logged.join()).toContain('"path":"/f"');
    expect(logged.join()).not.toContain(token.split(".")[1]);
  });
});

import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { inspect } from "node:util";
import { glob } from "@tusker/filesystem";
import pMap from "p-map";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { fileSystemContract } from "../../filesystem/test/file-system-contract.js";
import { toArray } from "../../filesystem/test/support.js";
import { S3FileSystem } from "../src/index.js";
import { children } from "../src/tree.js";
import { commitTests } from "./commit-tests.js";
import { describeOnS3, type Meddle, refuse } from "./support.js";

const MIB = 1 << 20;
const SMALL_PARTS = { partBytes: 5 * MIB };
const LARGE = randomBytes(11 * MIB);
const saying = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

/** Ends each of the first `times` downloads after some bytes. */
function cutDownloads(times: number, how: "break" | "hang" = "break"): Meddle {
  return async ({ headers }, outgoing, forward) => {
    if (!headers.range || times-- <= 0) return false;
    const answer = await forward();
    const start = (await buffer(answer)).subarray(0, 1000);
    outgoing.writeHead(answer.statusCode!, answer.headers).write(start, () => {
      if (how === "break") outgoing.socket!.end();
    });
    return true;
  };
}

describeOnS3("S3", (store) => {
  const { server, open, folder } = store;

  // SeaweedFS turns a backslash in a key into a slash.
  fileSystemContract("S3FileSystem", folder, { isObjectStore: true, altersBackslashes: true });

  describe("listing", () => {
    test("more keys than a page holds are listed and deleted, and a glob asks only for its prefix", async () => {
      const { fs, at, names, bucket, prefix, through, keys } = await folder();
      const all = Array.from({ length: 1100 }, (_, index) => String(index).padStart(4, "0"));
      await pMap(all, (name) => bucket.put(`${prefix}many/${name}`), { concurrency: 16 });
      expect(await names("many")).toEqual(all);

      const prefixes: (string | null)[] = [];
      const watched = await through(({ url }) => {
        const query = new URL(url!, "http://bucket").searchParams;
        if (query.has("delimiter")) prefixes.push(query.get("prefix"));
        return false;
      });
      expect(await glob(watched.fs, at("many/109?"))).toHaveLength(10);
      expect(prefixes).toEqual([`${prefix}many/109`]);
      expect(await glob(fs, at("many/none*"))).toEqual([]);

      await fs.delete(at("many"), { recursive: true });
      expect([await keys(), await names()]).toEqual([[], []]);
    });

    test("folders, marked or not, sort by name among files, and outlast their last file", async () => {
      const { fs, at, bucket, prefix, names } = await folder();
      for (const key of ["a/f", "a.txt", "a0", "marked/"]) await bucket.put(prefix + key);
      await fs.delete(at("a/f"));
      expect(await names()).toEqual(["a", "a.txt", "a0", "marked"]);
      expect([await names("a"), await names("marked")]).toEqual([[], []]);
    });

    test("keys that XML cannot hold are listed and deleted", async () => {
      const { fs, at, put, names, keys } = await folder();
      const awkward = ["\u0001", "\r", "<&>'\"", "a b+c%20"];
      for (const name of awkward) await put(`d/${name}`);
      expect(await names("d")).toEqual(awkward);
      await fs.delete(at("d"), { recursive: true });
      expect(await keys()).toEqual([]);
    });

    test("of keys that only Amazon stores, a marker is hidden and one without a path is refused", async () => {
      const listing = (...entries: object[]) => children({ list: () => entries } as never, "/d", "");
      expect(await listing({ key: "d/a", size: 0 }, { key: "d/a/" })).toMatchObject([{ isDirectory: true }]);
      for (const key of ["d//", "d/..", "d/./"])
        await expect(listing({ key })).rejects.toMatchObject(saying("INVALID_PATH", key));
    });
  });

  describe("reading", () => {
    const content = LARGE.subarray(0, 100_000);

    test("goes on after any number of broken connections, as long as each brings something", async () => {
      const { fs, at, through } = await folder();
      await fs.write(at("f"), [content]);
      const flaky = await through(cutDownloads(5));
      const read = await buffer(flaky.fs.read(at("f"), { start: 10, end: 90_000 }));
      expect(read.equals(content.subarray(10, 90_000))).toBe(true);
    });

    test("goes on after a connection falls silent", async () => {
      const { fs, at, through } = await folder();
      await fs.write(at("f"), [content]);
      const silent = await through(cutDownloads(1, "hang"), {
        silenceMsMax: 300,
        client: { maxAttempts: 20 },
      });
      expect((await buffer(silent.fs.read(at("f")))).equals(content)).toBe(true);
    });

    test("never joins the halves of two versions", async () => {
      const { fs, at, put, through } = await folder();
      await fs.write(at("f"), [content]);
      const flaky = await through(cutDownloads(1, "hang"), {
        silenceMsMax: 300,
        client: { maxAttempts: 20 },
      });
      const chunks = flaky.fs.read(at("f"));
      await chunks[Symbol.asyncIterator]().next();
      await put("f", "x".repeat(content.length), { overwrite: true });
      await expect(toArray(chunks)).rejects.toMatchObject(saying("IO_ERROR", "replaced"));
    });

    test("a listed version can be read until it is replaced or deleted", async () => {
      const { fs, at, put, get } = await folder();
      await put("f", "one");
      const { version } = (await toArray(fs.list(at("."))))[0]!;
      expect(await get("f", { version })).toBe("one");
      await put("f", "two", { overwrite: true });
      await expect(get("f", { version })).rejects.toMatchObject(saying("IO_ERROR", "replaced"));
      await fs.delete(at("f"));
      await expect(get("f", { version })).rejects.toMatchObject(saying("IO_ERROR", "deleted"));
    });
  });

  describe("writing", () => {
    test.each([
      ["memory", 32 * MIB],
      ["temporary files", MIB],
    ])("parts kept in %s are sent again after a failure", async (_, heldBytesMax) => {
      const { fs, at, through, uploads } = await folder();
      let tries = 0;
      const flaky = await through(
        async (incoming, outgoing) => {
          if (!incoming.url!.includes("partNumber=2") || tries++ > 0) return false;
          await buffer(incoming);
          return refuse(outgoing, 503, "SlowDown");
        },
        { ...SMALL_PARTS, heldBytesMax },
      );
      await flaky.fs.write(at("f"), [LARGE.subarray(0, 7), LARGE.subarray(7)]);
      expect((await buffer(fs.read(at("f")))).equals(LARGE)).toBe(true);
      expect([tries, await uploads()]).toEqual([2, []]);
    });

    test("the source is read no faster than parts are stored", async () => {
      const { at, through } = await folder();
      let [storedParts, aheadMax] = [0, 0];
      const counted = await through(
        ({ url }, outgoing) => {
          if (url!.includes("partNumber")) outgoing.on("finish", () => storedParts++);
          return false;
        },
        { ...SMALL_PARTS, heldBytesMax: 10 * MIB },
      );
      function* source() {
        for (let taken = 0; taken < 30; taken++) {
          aheadMax = Math.max(aheadMax, taken - 5 * storedParts);
          yield LARGE.subarray(0, MIB);
        }
      }
      await counted.fs.write(at("f"), source());
      expect(storedParts).toBe(6);
      expect(aheadMax).toBeLessThanOrEqual(15);
    });

    test("a failure of the source or the server leaves the old object, and no upload", async () => {
      const { at, put, get, through, uploads } = await folder();
      await put("f", "old");
      const broken = new Error("the source broke");
      function* source() {
        yield LARGE;
        throw broken;
      }
      await expect(open(SMALL_PARTS).write(at("f"), source(), { overwrite: true })).rejects.toBe(broken);
      const denied = await through(async (incoming, outgoing) => {
        if (!incoming.url!.includes("partNumber=2")) return false;
        await buffer(incoming);
        return refuse(outgoing, 403, "AccessDenied");
      }, SMALL_PARTS);
      await expect(denied.fs.write(at("f"), [LARGE], { overwrite: true })).rejects.toMatchObject(
        saying("PERMISSION_DENIED", "policy"),
      );
      expect([await get("f"), await uploads()]).toEqual(["old", []]);
    });

    test.each([10, LARGE.length])(
      "a lost answer to a write of %i bytes is not taken for a rival",
      async (size) => {
        const { fs, at, through } = await folder();
        let lost = 0;
        const flaky = await through(async ({ headers }, outgoing, forward) => {
          if (!headers["if-none-match"] || lost++ > 0) return false;
          await buffer(await forward());
          outgoing.destroy();
          return true;
        });
        await flaky.fs.write(at("f"), [LARGE.subarray(0, size)]);
        expect([lost, (await fs.stat(at("f")))?.size]).toEqual([2, size]);
      },
    );

    test("a size that S3 cannot hold is refused before anything is read", async () => {
      const { fs, at } = await folder();
      await expect(fs.write(at("f"), [], { size: 2 ** 46 })).rejects.toMatchObject(
        saying("NO_SPACE", "48.8"),
      );
    });
  });

  describe("a commit", () => commitTests(store));

  describe("setting up", () => {
    async function withProfile(config: string) {
      const file = `${scratchFolder()}/config`;
      await writeFile(file, `[default]\n${config}\n`);
      vi.stubEnv("AWS_CONFIG_FILE", file);
      onTestFinished(() => void vi.unstubAllEnvs());
    }

    test("a profile may give the region and the endpoint, whose host need not know of buckets", async () => {
      const { bucket, client } = server();
      await withProfile(
        `region = eu-west-1\nendpoint_url = ${client.endpoint.replace("127.0.0.1", "localhost")}`,
      );
      const fs = new S3FileSystem({ bucket, client: { credentials: client.credentials } });
      expect(await fs.stat("/")).toMatchObject({ isDirectory: true });
    });

    test("each mistake is named with its remedy, and no error holds a secret", async () => {
      const { bucket, client } = server();
      const { endpoint, region, credentials } = client;
      const hangsUp = await (await folder()).through((_, outgoing) => Boolean(outgoing.destroy()));
      const wrongSecret = { ...credentials, secretAccessKey: "wrong" };
      for (const [fs, expected] of [
        [
          new S3FileSystem({ bucket, client: { endpoint, region } }),
          saying("PERMISSION_DENIED", "AWS_PROFILE"),
        ],
        [
          new S3FileSystem({ bucket, client: { endpoint, credentials } }),
          saying("IO_ERROR", "Set AWS_REGION"),
        ],
        [
          open({ client: { credentials: wrongSecret } }),
          saying("PERMISSION_DENIED", "wrong or have expired"),
        ],
        [open({ bucket: "absent" }), saying("IO_ERROR", "no such bucket")],
        [hangsUp.fs, saying("IO_ERROR", "AWS_ENDPOINT_URL")],
      ] as const) {
        const error = await fs.stat("/a").catch((error) => error);
        expect(error).toMatchObject(expected);
        expect(inspect(error)).not.toMatch(new RegExp(`${credentials.secretAccessKey}|Signature=`));
      }
    });
  });
});

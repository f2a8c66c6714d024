import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { listUploads } from "../src/upload/multipart.js";
import { type Place, refuse, type Store } from "./support.js";

type Files = Record<string, string>;

const committerOf = ({ fs, at }: Place, jobId: string, overwrite = true) =>
  fs.committer({ path: at("out"), jobId, overwrite });

async function stage(place: Place, jobId: string, attempts: Record<string, Files>) {
  const committer = committerOf(place, jobId);
  for (const [attempt, files] of Object.entries(attempts)) {
    for (const [name, content] of Object.entries(files))
      await place.fs.write(`${committer.attemptFolder(attempt)}/${name}`, [Buffer.from(content)]);
  }
  return committer;
}

const OLD = { "part-r-00000": "old", "part-r-00001": "old", "_rejected/part-m-00000.jsonl": "old" };
const NEW = { "part-r-00000": "new", "errors-r-00000": "" };

/** Run by the file system's test file, to share its server: each takes a quarter of a minute to start. */
export function commitTests({ folder }: Store) {
  type Folder = Awaited<ReturnType<typeof folder>>;

  async function contents({ keys, get }: Folder, below = "") {
    const names = (await keys()).filter((key) => key.startsWith(below));
    return Object.fromEntries(
      await Promise.all(names.map(async (key) => [key.replace(/^out\//, ""), await get(key)])),
    );
  }

  async function expectOnly(place: Folder, files: Files) {
    expect(await contents(place)).toEqual({ ...files, _SUCCESS: "" });
    expect([await place.uploads(), await place.names()]).toEqual([[], ["out"]]);
  }

  async function withEarlierOutput() {
    const place = await folder();
    await (await stage(place, "job_0", { a: OLD })).commit(["a"]);
    return place;
  }

  /** A JobTracker that dies after some changes: none of its later ones arrives. Says whether it did. */
  async function commitUpTo(place: Folder, changes: number) {
    const dying = await place.through(async (incoming, outgoing) => {
      if (["GET", "HEAD"].includes(incoming.method!) || changes-- > 0) return false;
      await buffer(incoming);
      return refuse(outgoing, 400, "Died");
    });
    const unrecorded = new Error("died before the commit was recorded");
    const commit = committerOf(dying, "job_1").commit(["a"], () => Promise.reject(unrecorded));
    return (await commit.catch((error) => error)) !== unrecorded;
  }

  test("merges the winners' folders, and aborts the uploads of losers and of killed attempts", async () => {
    const place = await folder();
    const a = { "part-r-00000": "a", "_rejected/part-m-00000.jsonl": "bad" };
    const b = { "part-r-00001": "", "_rejected/part-m-00001.jsonl": "worse" };
    const committer = await stage(place, "job_1", { a, loser: { "part-r-00000": "lost" }, b });
    const { bucket, prefix } = place;
    await bucket.put(`${prefix}_staging.out/job_1/killed/part-r-00007.pending`);
    await bucket.client.createMultipartUpload({ Bucket: bucket.name, Key: `${prefix}out/part-r-00007` });
    expect(await place.fs.stat(place.at("out"))).toBeUndefined();
    await committer.commit(["a", "b"]);
    await expectOnly(place, { ...a, ...b });
  });

  test("uploads are listed beyond the first page", async () => {
    const place = await folder();
    await stage(place, "job_1", { a: OLD, b: NEW });
    expect(await listUploads(place.bucket, place.prefix, 2)).toHaveLength(5);
  });

  test("a job without tasks gives an empty output", async () => {
    const place = await folder();
    await committerOf(place, "job_1").commit([]);
    await expectOnly(place, {});
  });

  test("can be repeated from any step, and _SUCCESS never stands beside a mixture", async () => {
    for (let changes = 0, died = true; died; changes++) {
      const place = await withEarlierOutput();
      const committer = await stage(place, "job_1", { a: NEW });
      died = await commitUpTo(place, changes);
      const { _SUCCESS, ...visible } = await contents(place, "out/");
      if (_SUCCESS !== undefined) expect([OLD, NEW]).toContainEqual(visible);
      await committer.commit(["a"]);
      await expectOnly(place, NEW);
    }
  });

  test("one that was interrupted is finished by the next job's check, and its own job learns of that", async () => {
    const place = await withEarlierOutput();
    const committer = await stage(place, "job_1", { a: NEW });
    await commitUpTo(place, 3);
    await committerOf(place, "job_2").check();
    await expectOnly(place, NEW);
    await expect(committer.commit(["a"])).resolves.toBeUndefined();
  });

  test("one that can never be finished is undone", async () => {
    const place = await folder();
    const committer = await stage(place, "job_1", { a: NEW });
    await commitUpTo(place, 2);
    await expire(place);
    await expect(committer.commit(["a"])).rejects.toMatchObject({ code: "NOT_FOUND" });
    await committer.abort();
    expect([await place.keys(), await place.uploads()]).toEqual([[], []]);
  });

  test("uploads that have expired cost the earlier output nothing", async () => {
    const place = await withEarlierOutput();
    const committer = await stage(place, "job_1", { a: NEW });
    await expire(place);
    await expect(committer.commit(["a"])).rejects.toThrow("lifecycle rule");
    await committer.abort();
    await expectOnly(place, OLD);
  });

  async function expire({ bucket, uploads }: Folder) {
    for (const { key, uploadId } of await uploads())
      await bucket.client.abortMultipartUpload({ Bucket: bucket.name, Key: key, UploadId: uploadId });
  }

  test("an abort leaves a rival's files alone, and of two commits the second fails", async () => {
    const place = await folder();
    const aborted = await stage(place, "job_1", { a: OLD });
    const first = await stage(place, "job_2", { a: NEW });
    const second = await stage(place, "job_3", { a: OLD });
    await aborted.abort();
    await first.commit(["a"]);
    await expect(second.commit(["a"])).rejects.toThrow("another job wrote this output");
    await second.abort();
    await expectOnly(place, NEW);
  });

  test("a job with the id of the one before it still replaces that one's output", async () => {
    const place = await withEarlierOutput();
    await (await stage(place, "job_0", { a: NEW })).commit(["a"]);
    await expectOnly(place, NEW);
  });

  test("only an earlier job's output is replaced, and only when asked", async () => {
    const place = await withEarlierOutput();
    await expect(committerOf(place, "job_1", false).check()).rejects.toThrow("add --overwrite");
    const committer = await stage(place, "job_1", { a: NEW });
    await place.put("out/notes.txt", "mine");
    await expect(committer.commit(["a"])).rejects.toThrow("notes.txt");
    await committer.abort();
    await expectOnly(place, { ...OLD, "notes.txt": "mine" });
    await expect(place.fs.committer({ path: "/", jobId: "job_1", overwrite: true }).check()).rejects.toThrow(
      "whole bucket",
    );
  });
}

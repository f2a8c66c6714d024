import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { type FileStatus, FileSystemError, isWithin } from "@tusker/filesystem";
import { z } from "zod";
import { SYSTEM_FOLDER } from "../../cluster/hdfs-folders.js";
import { count, size } from "../../config/values.js";
import { authorize } from "../access.js";
import { queryOf } from "../input.js";
import type { Masters } from "../masters.js";
import { get, type Route } from "../route.js";
import type { BlockPage, Listing, Preview } from "../types.js";

const path = z.string().startsWith("/");
const limit = count(1, 10_000).default(1000);
const LIST_QUERY = z.strictObject({ path: path.default("/"), limit, after: z.string().default("") });
const BLOCKS_QUERY = z.strictObject({ path, limit, after: count(0).default(0) });
const PREVIEW_QUERY = z.strictObject({
  path,
  offset: size().default(0),
  length: size(1, 1 << 20).default(32 << 10),
});

export function fileRoutes({ hdfs }: Masters): Route[] {
  return [
    get("/api/files", "files", async (call): Promise<Listing> => {
      const { path, limit, after } = queryOf(call, LIST_QUERY);
      const entry = await hdfs.stat(path);
      if (!entry) throw new FileSystemError("NOT_FOUND", path);
      const children: FileStatus[] = [];
      for await (const child of entry.isDirectory ? hdfs.list(path, { after }) : []) {
        if (children.length === limit)
          return { entry, children, next: posix.basename(children.at(-1)!.path) };
        children.push(child);
      }
      return { entry, children, next: null };
    }),

    get("/api/files/blocks", "files", async (call): Promise<BlockPage> => {
      const { path, limit, after } = queryOf(call, BLOCKS_QUERY);
      const blocks = await hdfs.blockLocations(path);
      const end = after + limit;
      return { blocks: blocks.slice(after, end), next: end < blocks.length ? String(end) : null };
    }),

    get("/api/files/preview", "files", async (call): Promise<Preview> => {
      const { path, offset, length } = queryOf(call, PREVIEW_QUERY);
      // Jobs' params and staged input are there, which a token for files alone must not read.
      if (isWithin(posix.normalize(path), SYSTEM_FOLDER)) authorize(call.get("claims"), "view");
      const bytes = await buffer(hdfs.read(path, { start: offset, end: offset + length }));
      // As git and grep tell them apart. A range may cut a character, so strict UTF-8 would be too strict.
      const encoding = bytes.includes(0) ? "hex" : "utf8";
      return { offset, length: bytes.length, encoding, content: bytes.toString(encoding) };
    }),
  ];
}

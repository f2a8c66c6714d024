// The operations that change nothing.
import { posix } from "node:path";
import type { FileStatus } from "@tusker/filesystem";
import { type BatchJson, type StatusJson, toStatusJson } from "../protocol.js";
import { requireWriter } from "./access.js";
import { blockLocations, locatedBlocks } from "./block-locations.js";
import { invalidParameter } from "./call.js";
import { type Context, DONE, existing, existingFile, type Operation, type Reply } from "./operation.js";

const BATCH_ENTRIES = 1000;
const NO_QUOTAS = { quota: -1, spaceQuota: -1 };

function query(answer: (context: Context) => object | Promise<object>): Operation {
  return { method: "GET", run: async (context) => ({ json: await answer(context) }) };
}

export const QUERIES: Readonly<Record<string, Operation>> = {
  OPEN: { method: "GET", beforeRedirect: existingFile, run: open },
  GETFILESTATUS: query(async (context) => ({ FileStatus: toStatusJson(await existing(context), "") })),
  LISTSTATUS: { method: "GET", run: async (context) => ({ jsonParts: wholeListing(context) }) },
  LISTSTATUS_BATCH: query(batchOfListing),
  GETFILEBLOCKLOCATIONS: query(blockLocations),
  GET_BLOCK_LOCATIONS: query(locatedBlocks),

  GETFILECHECKSUM: {
    ...query(async ({ fs, path }) => {
      const { algorithm, hex } = await fs.checksum(path);
      return { FileChecksum: { algorithm, bytes: hex, length: hex.length / 2 } };
    }),
    beforeRedirect: existingFile,
  },

  GETCONTENTSUMMARY: query(async ({ fs, path }) => {
    const { directories, files, bytes, replicatedBytes } = await fs.contentSummary(path);
    const counts = { directoryCount: directories, fileCount: files, length: bytes };
    return { ContentSummary: { ...counts, spaceConsumed: replicatedBytes, ...NO_QUOTAS } };
  }),

  GETQUOTAUSAGE: query(async ({ fs, path }) => {
    const { directories, files, replicatedBytes } = await fs.contentSummary(path);
    const usage = { fileAndDirectoryCount: directories + files, spaceConsumed: replicatedBytes };
    return { QuotaUsage: { ...usage, ...NO_QUOTAS } };
  }),

  GETSTATUS: query(async ({ fs }) => {
    const { totalBytes, usedBytes, freeBytes } = await fs.capacity();
    return { FsStatus: { capacity: totalBytes, used: usedBytes, remaining: freeBytes } };
  }),

  GETSERVERDEFAULTS: query(async ({ fs }) => {
    const { defaultBlockSize, defaultReplication } = await fs.clusterStatus();
    const layout = { blockSize: defaultBlockSize, replication: defaultReplication };
    return { FsServerDefaults: { ...layout, trashInterval: 0, encryptDataTransfer: false } };
  }),

  GETHOMEDIRECTORY: query(({ grant }) => ({ Path: `/user/${grant.user}` })),
  GETTRASHROOT: query(({ grant }) => ({ Path: `/user/${grant.user}/.Trash` })),
  /** As a NameNode without Kerberos answers. A token must not be able to outlive itself. */
  GETDELEGATIONTOKEN: query(() => ({ Token: null })),

  CHECKACCESS: {
    method: "GET",
    async run(context) {
      await existing(context);
      if (context.call.text("fsaction")?.includes("w")) requireWriter(context.grant);
      return DONE;
    },
  },
};

async function open(context: Context): Promise<Reply> {
  const { fs, path, call } = context;
  const { size } = await existingFile(context);
  const start = call.count("offset") ?? 0;
  if (start > size) invalidParameter("offset", `${path} has only ${size} bytes`);
  const length = Math.min(size - start, call.count("length") ?? size);
  return { bytes: fs.read(path, { start, end: start + length }), length };
}

/** A file lists as itself. */
async function* entries(context: Context, after?: string): AsyncIterable<StatusJson> {
  const status = await existing(context);
  if (!status.isDirectory) return yield toStatusJson(status, "");
  for await (const child of context.fs.list(context.path, { after })) yield childJson(child);
}

function childJson(child: FileStatus): StatusJson {
  return toStatusJson(child, posix.basename(child.path));
}

async function* wholeListing(context: Context): AsyncIterable<string> {
  let text = '{"FileStatuses":{"FileStatus":[';
  let count = 0;
  for await (const entry of entries(context)) {
    text += (count > 0 ? "," : "") + JSON.stringify(entry);
    if (++count % BATCH_ENTRIES > 0) continue;
    yield text;
    text = "";
  }
  yield `${text}]}}`;
}

async function batchOfListing(context: Context): Promise<BatchJson> {
  const found: StatusJson[] = [];
  for await (const entry of entries(context, context.call.text("startafter"))) {
    if (found.push(entry) > BATCH_ENTRIES) break;
  }
  // Clients ask only whether any remain, so the rest are not counted.
  const remainingEntries = found.splice(BATCH_ENTRIES).length;
  return { DirectoryListing: { partialListing: { FileStatuses: { FileStatus: found } }, remainingEntries } };
}

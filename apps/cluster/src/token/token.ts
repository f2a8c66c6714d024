import { randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";
import { systemUser } from "@tusker/filesystem";
import { encodeTokenFile, toHadoopToken } from "@tusker/hdfs/webhdfs-server";
import { errorCode } from "@tusker/rpc";
import { ClusterFolder } from "../cluster/folder.js";
import { duration } from "../config/values.js";
import { UsageError } from "../errors.js";
import { writeStdout } from "../stdout.js";
import { ClusterTokens, type TokenClaims } from "./cluster-tokens.js";
import type { TokenFlags } from "./command.js";

const LIFETIME_DAYS_MAX = 3650;
const lifetime = duration.refine((ms) => ms >= 1000 && ms <= LIFETIME_DAYS_MAX * 86_400_000);
const USER = /^[\p{L}\p{N}_][\p{L}\p{N}_.@$-]{0,63}$/u;

export async function runToken(flags: TokenFlags): Promise<void> {
  const claims = claimsOf(flags);
  const folder = new ClusterFolder(flags.cluster);
  const { webhdfs, dashboard, masters, machine } = folder.description();
  if (!webhdfs) throw new Error("This cluster has no WebHDFS server yet. Run `tusker cluster up`.");
  // A copy of the folder for access to files lacks the key, and one made there would sign in vain.
  folder.secret("full");
  const tokens = await ClusterTokens.open(folder);
  if (flags.revokeAll) {
    if (machine)
      throw new UsageError("Every master must learn of this. Use the folder that `cluster init` was given.");
    await tokens.revokeAll();
    if (masters) {
      const rest = "Tokens end when you have run `tusker cluster renew` and copied the masters' folders.";
      return report(flags, { revoked: false, rest }, rest);
    }
    return report(flags, { revoked: true }, "Every token made so far has ended.");
  }

  const token = tokens.issue(claims);
  const { hadoopFile, json } = flags;
  if (hadoopFile === undefined)
    return writeStdout(`${json ? JSON.stringify({ ...claims, webhdfs, dashboard, token }) : token}\n`);
  const url = new URL(webhdfs);
  await writePrivately(hadoopFile, encodeTokenFile([toHadoopToken(token, url)]));
  const news = `Wrote a ${claims.rights} token for ${masters ? "swebhdfs" : "webhdfs"}://${url.host}. Set HADOOP_TOKEN_FILE_LOCATION to ${hadoopFile}.`;
  return report(flags, { ...claims, webhdfs, hadoopFile }, news);
}

function claimsOf({ api, write, user, expires }: TokenFlags): TokenClaims {
  const { data: lifetimeMs } = lifetime.safeParse(expires);
  if (!lifetimeMs)
    throw new UsageError(`--expires needs a time such as 12h, from 1s to ${LIFETIME_DAYS_MAX}d.`);
  if (user !== undefined && !USER.test(user))
    throw new UsageError("--user needs a name of up to 64 letters, digits and _.@$-.");
  return {
    user: user ?? systemUser(),
    rights: api ?? (write ? "write" : "read"),
    expiresMs: Date.now() + lifetimeMs,
  };
}

/** Never into a file that is there: others may be able to read that one, and a job may be reading it now. */
async function writePrivately(path: string, bytes: Uint8Array): Promise<void> {
  const staged = `${path}.${randomUUID()}`;
  try {
    await writeFile(staged, bytes, { flag: "wx", mode: 0o600 });
    await rename(staged, path);
  } catch (cause) {
    await rm(staged, { force: true });
    throw new Error(`Cannot write ${path} (${errorCode(cause)}). Name a file in a folder of yours.`, {
      cause,
    });
  }
}

async function report({ json }: TokenFlags, result: object, news: string): Promise<void> {
  if (json) await writeStdout(`${JSON.stringify(result)}\n`);
  else process.stderr.write(`${news}\n`);
}

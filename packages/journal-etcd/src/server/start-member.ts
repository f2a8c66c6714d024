import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { connect } from "node:tls";
import { bindAddress, formatUrl, hostOf, makeFolderDurably, replaceFileDurably } from "@tusker/rpc";
import {
  freeUrls,
  type Program,
  type RunningServer,
  type ServerOptions,
  startProgram,
} from "@tusker/rpc/programs";
import { type EtcdCredential, requireHttps, tlsOptions } from "../credential.js";
import { readmit, wasMember } from "./readmit.js";

export interface EtcdMember {
  readonly name: string;
  readonly clientUrl: string;
  /** Where the other members reach it. They keep this in their data, so it cannot change. */
  readonly peerUrl: string;
}

export interface EtcdMemberOptions extends ServerOptions {
  /** Which of the `members` to start. */
  readonly name: string;
  readonly members: readonly EtcdMember[];
  readonly credential: EtcdCredential;
  /**
   * For a member that has lost its data: takes its place anew. The others must be running.
   * Left out, a member without data asks them whether it has had any.
   */
  readonly rejoins?: boolean | undefined;
}

export const ETCD: Program = {
  name: "etcd",
  variable: "ETCD",
  homePage: "https://etcd.io",
  debian: { package: "etcd-server", folder: "usr/bin" },
};

const CERTIFICATE_FILE = "certificate.pem";
const DATA_FOLDER = "data";
const KEY_FILE = "key.pem";
const HANDSHAKE_MS_MAX = 5000;

/** Gives each member free loopback ports. */
export async function planEtcdMembers(names: readonly string[]): Promise<EtcdMember[]> {
  const urls = await freeUrls("https", 2 * names.length);
  return names.map((name) => ({ name, clientUrl: urls.pop()!, peerUrl: urls.pop()! }));
}

/** Whether a member has ever run in this folder. */
export function hasEtcdData(folder: string): boolean {
  return existsSync(join(folder, DATA_FOLDER, "member", "wal"));
}

/** Resolves once the member listens. It answers requests when most of the members run. */
export async function startEtcdMember(options: EtcdMemberOptions): Promise<RunningServer> {
  const { name, members, credential } = options;
  const member = members.find((each) => each.name === name);
  if (!member) throw new TypeError(`${name} is not among the members.`);
  for (const { clientUrl, peerUrl } of members) [clientUrl, peerUrl].forEach(requireHttps);

  const folder = resolve(options.folder);
  await makeFolderDurably(folder);
  await replaceFileDurably(join(folder, CERTIFICATE_FILE), credential.certificate);
  await replaceFileDurably(join(folder, KEY_FILE), credential.key, 0o600);
  const servers = members.filter((other) => other !== member).map(({ clientUrl }) => clientUrl);
  const mayHaveLostData = servers.length > 0 && !hasEtcdData(folder);
  const rejoins =
    options.rejoins ?? (mayHaveLostData && (await wasMember(member.peerUrl, { servers, credential })));
  if (rejoins) await readmit(member.peerUrl, { servers, credential });
  const settings = { ...flags(member, members), "initial-cluster-state": rejoins ? "existing" : "new" };
  return startProgram(ETCD, options, {
    args: Object.entries(settings).map(([flag, value]) => `--${flag}=${value}`),
    // etcd takes any ETCD_ variable for a flag. Before 3.5 it runs on ARM only when given this one.
    env: process.arch === "arm64" ? { ETCD_UNSUPPORTED_ARCH: process.arch } : {},
    causeIn: (line) => /"error":"([^"]+)"/.exec(line)?.[1] ?? line,
    servingAt: async () => ((await shakesHands(member.peerUrl, credential)) ? member.clientUrl : undefined),
  });
}

/** Paths are relative to the member's folder. */
function flags(
  member: EtcdMember,
  members: readonly EtcdMember[],
): Record<string, string | number | boolean> {
  const mutualTls = (prefix: string): object => ({
    [`${prefix}cert-file`]: CERTIFICATE_FILE,
    [`${prefix}key-file`]: KEY_FILE,
    [`${prefix}trusted-ca-file`]: CERTIFICATE_FILE,
    [`${prefix}client-cert-auth`]: true,
  });
  return {
    name: member.name,
    "data-dir": DATA_FOLDER,
    "listen-client-urls": listenUrl(member.clientUrl),
    "advertise-client-urls": member.clientUrl,
    "listen-peer-urls": listenUrl(member.peerUrl),
    "initial-advertise-peer-urls": member.peerUrl,
    "initial-cluster": members.map(({ name, peerUrl }) => `${name}=${peerUrl}`).join(","),
    ...mutualTls(""),
    ...mutualTls("peer-"),
    // A new leader within a second, which is less than a master's lease.
    "election-timeout": 500,
    // A member that was paused does not unseat the leader when it wakes.
    "pre-vote": true,
    // etcd keeps this many requests in memory.
    "snapshot-count": 10_000,
    // Files of 64 MB. It keeps more only while they hold entries since its last snapshot.
    "max-wals": 2,
    logger: "zap",
  };
}

/** etcd binds only to IP addresses. */
function listenUrl(url: string): string {
  return formatUrl("https", bindAddress(hostOf(url)), Number(new URL(url).port));
}

/** Only a holder of the credential can, so another program on that port is not taken for the member. */
async function shakesHands(url: string, credential: EtcdCredential): Promise<boolean> {
  const socket = connect({ host: hostOf(url), port: Number(new URL(url).port), ...tlsOptions(credential) });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(HANDSHAKE_MS_MAX) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

import { lookup } from "node:dns/promises";
import { readFile } from "node:fs/promises";
import { systemUser } from "@tusker/filesystem";
import { errorMessage, RpcError, UNAUTHORIZED } from "@tusker/rpc";
import { decodeTokenFile, encodeDelegation, type HadoopToken, tokenKind } from "../hadoop-tokens.js";

/** The parameter that says who is calling. Asked for at each request. */
export type Identify = () => Promise<{ readonly delegation: string } | { readonly "user.name": string }>;

/**
 * As Hadoop's client does it: a token for this very server from the file that HADOOP_TOKEN_FILE_LOCATION
 * names, or else HADOOP_USER_NAME or the system's user. The file is read each time, so it can be renewed.
 */
export function hadoopIdentity(url: URL, environment: NodeJS.ProcessEnv): Identify {
  const { HADOOP_TOKEN_FILE_LOCATION: file, HADOOP_USER_NAME: user } = environment;
  let services: string[] | undefined;
  return async () => {
    const tokens = file ? (await readTokens(file)).filter(({ kind }) => kind === tokenKind(url)) : [];
    if (tokens.length > 0) services ??= await servicesOf(url);
    const token = tokens.find(({ service }) => services?.includes(service));
    return token ? { delegation: encodeDelegation(token) } : { "user.name": user || systemUser() };
  };
}

async function readTokens(file: string): Promise<HadoopToken[]> {
  try {
    return decodeTokenFile(await readFile(file));
  } catch (error) {
    const remedy = "Correct HADOOP_TOKEN_FILE_LOCATION, or unset it.";
    throw new RpcError(UNAUTHORIZED, `Cannot take tokens from ${file}: ${errorMessage(error)}. ${remedy}`);
  }
}

/** The names under which a token for the server may be filed. */
async function servicesOf({ hostname, port, protocol }: URL): Promise<string[]> {
  const addresses = hostname.startsWith("[") ? [] : await lookup(hostname, { all: true });
  const hosts = [hostname, ...addresses.map(({ address }) => address)];
  return hosts.map((host) => `${host}:${port || (protocol === "https:" ? 443 : 80)}`);
}

// A throw-away S3 server on this machine, for tests, benchmarks and trying things out.
import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { findProgram, freeUrls, type Program, startProgram } from "@tusker/rpc/programs";

const WEED: Program = { name: "weed", variable: "WEED", homePage: "https://github.com/seaweedfs/seaweedfs" };
const SERVICES = ["s3", "master", "volume", "filer"];

export const NO_SEAWEEDFS = "SeaweedFS is not installed: put `weed` on PATH, or name it in WEED";

export interface S3Server {
  /** Empty at first. */
  readonly bucket: string;
  /** For an `S3FileSystem`, or a client of the SDK. */
  readonly client: {
    readonly endpoint: string;
    readonly region: string;
    readonly credentials: { readonly accessKeyId: string; readonly secretAccessKey: string };
  };
  /** Also deletes all that it stored. */
  stop(): Promise<void>;
}

/** True whenever WEED is set, so that a wrong value fails what needs the server instead of skipping it. */
export async function hasSeaweedFs(): Promise<boolean> {
  return Boolean(process.env.WEED || (await findProgram(WEED).catch(() => undefined)));
}

/** It listens on loopback alone. Only its S3 port asks for credentials, so store nothing private in it. */
export async function startSeaweedFs(): Promise<S3Server> {
  const folder = await mkdtemp(join(tmpdir(), "tusker-s3-"));
  const [accessKey, secretKey] = ["tusker", randomBytes(20).toString("hex")];
  const identity = { name: accessKey, credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
  await writeFile(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));

  const urls = await freeUrls("http", 2 * SERVICES.length);
  const endpoint = urls[0]!;
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = { endpoint, region: "us-east-1", credentials };
  const bucket = "tusker";
  const probe = new S3({ ...client, maxAttempts: 1 });

  async function remove(): Promise<void> {
    // No flag moves these into the folder.
    const sockets = SERVICES.map(
      (service, index) => `/tmp/seaweedfs-${service}-grpc-${new URL(urls[2 * index + 1]!).port}.sock`,
    );
    for (const path of [folder, ...sockets]) await rm(path, { recursive: true, force: true });
  }

  async function servingAt(): Promise<string | undefined> {
    // It may be there from the last try.
    await probe.createBucket({ Bucket: bucket }).catch(() => {});
    const object = { Bucket: bucket, Key: "probe" };
    const store = (): Promise<unknown> => probe.putObject({ ...object, Body: "probe" });
    // Twice: once it has a volume, the master takes no more bytes until it is 15 s old.
    return store()
      .then(store)
      .then(() => probe.deleteObject(object))
      .then(() => endpoint)
      .catch(() => undefined);
  }

  try {
    // It would make seven volumes, and pause for seconds between them.
    const env = { ...process.env, WEED_MASTER_VOLUME_GROWTH_COPY_1: "1" };
    const server = await startProgram(WEED, { folder }, { args: argumentsFor(folder, urls), env, servingAt });
    return { bucket, client, stop: () => server.stop("SIGKILL").then(remove) };
  } catch (error) {
    await remove();
    throw error;
  } finally {
    probe.destroy();
  }
}

function argumentsFor(folder: string, urls: readonly string[]): string[] {
  const { hostname } = new URL(urls[0]!);
  const ports = SERVICES.flatMap((service) => [`${service}.port`, `${service}.port.grpc`]);
  const flags = {
    ...Object.fromEntries(ports.map((flag, index) => [flag, new URL(urls[index]!).port])),
    dir: folder,
    ip: hostname,
    "ip.bind": hostname,
    "master.telemetry": false,
    "master.peers": "none",
    "filer.localSocket": "filer.sock",
    s3: true,
    "s3.config": "s3.json",
    "s3.localSocket": "s3.sock",
    "s3.port.iceberg": 0,
  };
  return ["server", ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)];
}

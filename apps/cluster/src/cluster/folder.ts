import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { EtcdCredential } from "@tusker/journal-etcd";
import type { EtcdMember } from "@tusker/journal-etcd/server";
import {
  errorCode,
  errorMessage,
  makeFolderDurably,
  replaceFileDurably,
  type TlsIdentity,
} from "@tusker/rpc";
import type { Config } from "../config/config.js";
import { UsageError } from "../errors.js";
import type { Access, Credential, CredentialName } from "./access.js";
import { type Daemon, daemonName, type Shape } from "./daemons.js";
import type { Machine } from "./machines/machine.js";

const DEFAULT_CLUSTER_FOLDER = ".tusker";
const FORMAT_VERSION = 1;
const DESCRIPTION_FILE = "cluster.json";
const AUTHORITY_FILE = "authority.pem";
const GITIGNORE = "# A Tusker cluster's data and credentials.\n*\n";

export interface ClusterDescription extends Shape {
  /** NATS's addresses. Empty while the cluster is down. */
  readonly servers: readonly string[];
  /** With `ha`: where each of those servers listens for the others. */
  readonly routes?: readonly string[];
  /** With `ha`. */
  readonly etcd?: readonly EtcdMember[];
  /** Whether most of them have run, so that an empty folder means lost data. */
  readonly hasEtcdFormed?: boolean;
  /** The WebHDFS server's URL. */
  readonly webhdfs?: string;
  /** The URL of the dashboard and the HTTP API. */
  readonly dashboard?: string;
  /** On many machines, only in the folder that `cluster init` was given. */
  readonly workers?: readonly Machine[];
  /** On many machines, the one whose folder this is. */
  readonly machine?: Machine & { readonly isWorker: boolean };
  readonly config: Config;
}

/** What each credential file holds. Tasks are given `files` and `full`, and never the others. */
interface Secrets extends Record<CredentialName, Credential> {
  readonly routes: { readonly password: string };
  readonly etcd: EtcdCredential;
  readonly tokens: { readonly key: string };
  readonly authority: TlsIdentity;
  readonly machine: TlsIdentity;
}

export type SecretName = keyof Secrets;

/** Where a cluster keeps its address, credentials, data and logs. */
export class ClusterFolder {
  readonly path: string;

  constructor(path?: string) {
    this.path = resolve(path || DEFAULT_CLUSTER_FOLDER);
  }

  get hasCluster(): boolean {
    return existsSync(join(this.path, DESCRIPTION_FILE));
  }

  get processesFolder(): string {
    return join(this.path, "processes");
  }

  dataFolder(daemon: Daemon): string {
    return join(this.path, "data", daemonName(daemon));
  }

  logFile(daemon: Daemon): string {
    return join(this.path, "logs", `${daemonName(daemon)}.log`);
  }

  /** Makes the folder private and hides it from git, so it must hold nothing but a cluster. */
  async prepare(): Promise<void> {
    await makeFolderDurably(this.path);
    const gitignore = join(this.path, ".gitignore");
    const isOurs =
      this.hasCluster || (existsSync(gitignore) && readFileSync(gitignore, "utf8") === GITIGNORE);
    if (!isOurs && readdirSync(this.path).length > 0) {
      throw new UsageError(
        `${this.path} holds other files. Give a cluster a new or empty folder of its own.`,
      );
    }
    chmodSync(this.path, 0o700);
    if (!existsSync(gitignore)) writeFileSync(gitignore, GITIGNORE);
    for (const name of ["data", "logs", "processes"]) mkdirSync(join(this.path, name), { recursive: true });
  }

  description(): ClusterDescription {
    if (!this.hasCluster) {
      throw new Error(
        `There is no cluster in ${this.path}. Start one with \`tusker cluster up\`, or name one with --cluster.`,
      );
    }
    const { version, ...description } = this.#read<ClusterDescription & { version: number }>(
      DESCRIPTION_FILE,
    );
    if (version !== FORMAT_VERSION) {
      throw new Error(
        `${this.path} has format ${version}, and this Tusker reads ${FORMAT_VERSION}. Use the version that made it.`,
      );
    }
    return description;
  }

  describe(description: ClusterDescription): Promise<void> {
    return this.#write(DESCRIPTION_FILE, { version: FORMAT_VERSION, ...description });
  }

  /** Keeps the certificate of the cluster's authority where other programs can read it too. */
  trust(certificate: string): Promise<void> {
    return replaceFileDurably(join(this.path, AUTHORITY_FILE), certificate);
  }

  access(name: CredentialName): Access {
    const { servers, config, masters, existingNats } = this.description();
    if (servers.length === 0)
      throw new Error(`The cluster in ${this.path} is down. Start it with \`tusker cluster up\`.`);
    const authority = masters && readFileSync(join(this.path, AUTHORITY_FILE), "utf8");
    return {
      servers,
      ...(authority !== undefined && { tls: { authority, nats: existingNats ?? { authority } } }),
      carriers: config.carriers ?? {},
      files: this.secret("files"),
      full: name === "full" ? this.secret("full") : undefined,
    };
  }

  hasSecret(name: SecretName): boolean {
    return existsSync(join(this.path, credentialFile(name)));
  }

  secret<Name extends keyof Secrets>(name: Name): Secrets[Name] {
    return this.#read(credentialFile(name));
  }

  /** Reads a secret, making it first if there is none. Many machines must agree on theirs, so only `init` makes those. */
  async issueSecret<Name extends keyof Secrets>(
    name: Name,
    make: () => Secrets[Name] | Promise<Secrets[Name]>,
  ): Promise<Secrets[Name]> {
    if (!this.hasSecret(name) && !this.description().masters) await this.replaceSecret(name, await make());
    return this.secret(name);
  }

  replaceSecret<Name extends keyof Secrets>(name: Name, secret: Secrets[Name]): Promise<void> {
    return this.#write(credentialFile(name), secret);
  }

  issueCredential(user: CredentialName): Promise<Credential> {
    return this.issueSecret(user, () => newCredential(user));
  }

  #read<Content>(name: string): Content {
    const file = join(this.path, name);
    try {
      return JSON.parse(readFileSync(file, "utf8"));
    } catch (error) {
      // A parser's message quotes its input, which may be a secret.
      const reason = errorCode(error) ? errorMessage(error) : "it is not JSON";
      throw new Error(`Cannot read ${file}: ${reason}.`);
    }
  }

  #write(name: string, content: object): Promise<void> {
    return replaceFileDurably(join(this.path, name), `${JSON.stringify(content, undefined, 2)}\n`, 0o600);
  }
}

function credentialFile(name: keyof Secrets): string {
  return `${name}.credential`;
}

export function newCredential(user: CredentialName): Credential {
  return { user, password: randomSecret(), token: randomSecret() };
}

export function randomSecret(): string {
  return randomBytes(32).toString("hex");
}

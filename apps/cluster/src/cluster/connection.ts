import { systemUser } from "@tusker/filesystem";
import { HdfsFileSystem, type Locality, NAME_NODE_ADDRESS } from "@tusker/hdfs/client";
import { type ByteStreams, VersionedTransport } from "@tusker/rpc";
import type { ListenAddress } from "@tusker/rpc/web";
import { type NatsOptions, NatsStreams, NatsTransport } from "@tusker/transport-nats";
import { VERSION } from "../version.js";
import type { Access, Credential } from "./access.js";
import type { Carrier } from "./settings.js";

const BLOCKS_ADDRESS = "blocks";
const SHUFFLE_ADDRESS = "shuffle";

/** All that the `files` credential can reach on NATS. */
export const FILES_ADDRESSES = [NAME_NODE_ADDRESS, BLOCKS_ADDRESS];

type Options = Pick<NatsOptions, "log" | "waitForServer">;

/** One process's connections to a cluster. */
export class ClusterConnection {
  readonly transport: VersionedTransport;
  readonly access: Access;
  readonly #nats: NatsOptions;
  readonly #streams: ByteStreams[] = [];

  static async open(access: Access, options: Options = {}): Promise<ClusterConnection> {
    const { user, password } = access.full ?? access.files;
    const nats = { servers: access.servers, user, password, tls: access.tls?.nats, ...options };
    return new ClusterConnection(
      new VersionedTransport(await NatsTransport.connect(nats), VERSION),
      access,
      nats,
    );
  }

  static async use<Result>(
    access: Access,
    work: (connection: ClusterConnection) => Promise<Result>,
  ): Promise<Result> {
    const connection = await ClusterConnection.open(access);
    try {
      return await work(connection);
    } finally {
      await connection.close();
    }
  }

  private constructor(transport: VersionedTransport, access: Access, nats: NatsOptions) {
    this.transport = transport;
    this.access = access;
    this.#nats = nats;
  }

  async hdfs(local?: Locality): Promise<HdfsFileSystem> {
    return new HdfsFileSystem({
      transport: this.transport,
      streams: await this.blockStreams(),
      user: systemUser(),
      local,
    });
  }

  blockStreams(listenAt?: ListenAddress): Promise<ByteStreams> {
    return this.#openStreams(this.access.carriers.blocks, BLOCKS_ADDRESS, this.access.files, listenAt);
  }

  /** Needs the full credential. */
  trackerStreams(listenAt?: ListenAddress): Promise<ByteStreams> {
    return this.#openStreams(this.access.carriers.shuffle, SHUFFLE_ADDRESS, this.access.full!, listenAt);
  }

  async close(): Promise<void> {
    await Promise.all([this.transport, ...this.#streams].map((open) => open.close()));
  }

  async #openStreams(
    carrier: Carrier | undefined,
    address: string,
    { token }: Credential,
    listenAt: ListenAddress | undefined,
  ): Promise<ByteStreams> {
    const streams =
      carrier === "nats"
        ? await NatsStreams.connect({ ...this.#nats, address })
        : new (await import("@tusker/rpc/http")).HttpStreams({
            ...listenAt,
            token,
            authority: this.access.tls?.authority,
          });
    this.#streams.push(streams);
    return streams;
  }
}

import {
  type ByteStreams,
  type Optional,
  RpcError,
  type Transport,
  UNAUTHORIZED,
  withDefaults,
} from "@tusker/rpc";
import { type Environment, REAL_ENVIRONMENT } from "../environment.js";
import { INVALID_ARGUMENT, NAMESPACE_MISMATCH } from "../errors.js";
import { checkWhole } from "../name-node/namespace/traits.js";
import { randomId } from "../random.js";
import { prepareForBulk } from "../transfer/checksum.js";
import { BlockScanner, SCAN_DEFAULTS } from "./block-scanner.js";
import { DiskVolume } from "./disk-volume.js";
import { NameNodeLink } from "./name-node-link.js";
import { ReplicaStore } from "./replica-store.js";
import { transferHandler } from "./transfer-handler.js";
import type { Volume } from "./volume.js";

export const DATA_NODE_DEFAULTS = { rack: "/default-rack", ...SCAN_DEFAULTS };

export interface DataNodeOptions extends Optional<typeof DATA_NODE_DEFAULTS & Environment> {
  readonly transport: Transport;
  readonly streams: ByteStreams;
  /** Unique in the cluster, and the same at every start. */
  readonly node: string;
  /** Where the replicas are kept. */
  readonly folder: string;
  /** Takes the place of `folder`. */
  readonly volume?: Volume | undefined;
  /** Stops the wait for a NameNode. */
  readonly signal?: AbortSignal | undefined;
}

export interface DataNode {
  /** Says no goodbye: to the rest of the cluster this is the same as a crash. */
  close(): Promise<void>;
}

const FATAL_AT_START = new Set<string | undefined>([NAMESPACE_MISMATCH, INVALID_ARGUMENT, UNAUTHORIZED]);

/** Resolves once the NameNode counts the node as live, however long it is in coming. Rejects if it refuses. */
export async function startDataNode(options: DataNodeOptions): Promise<DataNode> {
  const settings = withDefaults({ ...DATA_NODE_DEFAULTS, ...REAL_ENVIRONMENT }, options);
  const { node, rack, folder, streams, random, volume = new DiskVolume(folder) } = settings;
  checkWhole("scanPeriodMs", settings.scanPeriodMs, 1000, Number.MAX_SAFE_INTEGER);
  checkWhole("scanBytesPerSecond", settings.scanBytesPerSecond, 0, Number.MAX_SAFE_INTEGER);
  const { identity, replicas } = await volume.load();
  prepareForBulk();
  if (identity && identity.node !== node) {
    throw new RpcError(
      INVALID_ARGUMENT,
      `${folder} belongs to the DataNode ${identity.node}, not ${node}. Give each DataNode a folder of its own; ` +
        "to rename this one, change the name in its identity.json.",
    );
  }
  const context = { ...settings, store: new ReplicaStore(volume, replicas, settings) };
  const server = await streams.serve(transferHandler(context));
  const link = new NameNodeLink({
    ...context,
    volume,
    address: { node, rack, endpoint: server.endpoint },
    runId: randomId(random),
    namespaceId: identity?.namespaceId,
  });

  const scanner = new BlockScanner({ ...context, volume });

  const closing = new AbortController();
  let running: Promise<void> | undefined;
  async function close(): Promise<void> {
    closing.abort();
    context.store.close();
    await Promise.all([server.close(), scanner.close(), running]);
  }

  let session = await link
    .join(settings.signal ?? closing.signal, (code) => FATAL_AT_START.has(code))
    .catch(async (error: unknown) => {
      await close();
      throw error;
    });
  async function stayJoined(): Promise<void> {
    while (!closing.signal.aborted) {
      await link.serve(session, closing.signal);
      // A refusal is not final now: the operator may yet put the NameNode's own folder back.
      session = await link.join(closing.signal, () => false).catch(() => session);
    }
  }
  running = stayJoined();
  scanner.start();
  return { close };
}

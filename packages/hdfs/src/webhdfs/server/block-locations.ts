import type { BlockLocation } from "@tusker/filesystem";
import type { BlockLocationJson } from "../protocol.js";
import { type Context, existingFile } from "./operation.js";

/** Clients expect a DataNode's port, but use only its host: they read through this server. */
const NOMINAL_PORT = 9866;

export async function blockLocations(context: Context): Promise<object> {
  return { BlockLocations: { BlockLocation: (await blocksInRange(context)).map(toBlockLocationJson) } };
}

/** The same, for clients older than Hadoop 3.4, which ask for it in the NameNode's inner form. */
export async function locatedBlocks(context: Context): Promise<object> {
  const [{ size }, blocks] = await Promise.all([existingFile(context), blocksInRange(context)]);
  const file = { fileLength: size, isUnderConstruction: false, isLastBlockComplete: true };
  return {
    LocatedBlocks: { ...file, locatedBlocks: blocks.map(toLocatedBlockJson), lastLocatedBlock: null },
  };
}

async function blocksInRange({ fs, path, call }: Context): Promise<BlockLocation[]> {
  const start = call.count("offset") ?? 0;
  const end = start + Math.max(1, call.count("length") ?? Infinity);
  return (await fs.blockLocations(path)).filter(
    ({ offset, length }) => offset < end && offset + length > start,
  );
}

function toBlockLocationJson({ offset, length, replicas }: BlockLocation): BlockLocationJson {
  const details = {
    corrupt: replicas.length === 0,
    names: replicas.map(({ node }) => `${node}:${NOMINAL_PORT}`),
    topologyPaths: replicas.map(({ node, rack }) => `${rack}/${node}:${NOMINAL_PORT}`),
    storageTypes: replicas.map(() => "DISK"),
    cachedHosts: [],
  };
  return { offset, length, hosts: replicas.map(({ node }) => node), ...details };
}

function toLocatedBlockJson({ offset, length, replicas }: BlockLocation): object {
  const ports = { xferPort: NOMINAL_PORT, infoPort: NOMINAL_PORT, ipcPort: NOMINAL_PORT };
  return {
    block: { blockPoolId: "", blockId: offset, numBytes: length, generationStamp: 0 },
    blockToken: { urlString: "AAAAAA" },
    startOffset: offset,
    isCorrupt: replicas.length === 0,
    locations: replicas.map(({ node, rack }) => ({
      ipAddr: node,
      hostName: node,
      storageID: node,
      networkLocation: rack,
      ...ports,
    })),
    cachedLocations: [],
  };
}

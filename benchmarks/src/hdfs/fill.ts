import { randomUUID } from "node:crypto";
import {
  NAME_NODE_ADDRESS,
  NameNodeDefinition,
  type StoredReplica,
  startDataNode,
  startNameNode,
} from "@tusker/hdfs";
import { connect, MemoryStreams, MemoryTransport } from "@tusker/rpc";
import { hollowVolume } from "./hollow-volume.js";
import { concurrently } from "./testbed.js";

const FILES_PER_DIRECTORY = 1000;
const FILE_BYTES = 100;
const CHECKSUM_BYTES = 4;

/** Makes a writer's calls for each of `files` one-block files, but sends no bytes. Returns their replicas. */
export async function fillNameNode(folder: string, files: number): Promise<StoredReplica[]> {
  const network = { transport: new MemoryTransport(), streams: new MemoryStreams() };
  const daemons = [
    await startNameNode({ ...network, folder }),
    await startDataNode({ ...network, node: "node0", folder, volume: hollowVolume([]) }),
  ];
  const nameNode = connect(network.transport, NAME_NODE_ADDRESS, NameNodeDefinition);
  const replicas: StoredReplica[] = [];
  await concurrently(files, 256, async (index) => {
    const part = String(index % FILES_PER_DIRECTORY).padStart(5, "0");
    const path = `/user/alice/output-${Math.floor(index / FILES_PER_DIRECTORY)}/part-r-${part}`;
    const lease = randomUUID();
    await nameNode.createFile({ path, lease, overwrite: false, owner: "alice", mode: 0o644 });
    const request = { lease, written: undefined, writerNode: "", excluded: [], avoided: [] };
    const { blockId, stamp } = await nameNode.nextBlock(request);
    await nameNode.closeFile({
      lease,
      written: { blockId, stamp, length: FILE_BYTES, nodes: ["node0"], replacesLast: false },
    });
    replicas.push({ blockId, stamp, storedBytes: FILE_BYTES + CHECKSUM_BYTES });
  });
  await Promise.all(daemons.map((daemon) => daemon.close()));
  return replicas;
}

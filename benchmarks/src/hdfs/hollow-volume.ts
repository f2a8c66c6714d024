import type { StoredReplica, Volume } from "@tusker/hdfs";

/** Lists replicas that it does not have, so that a DataNode can report a million of them. */
export function hollowVolume(replicas: StoredReplica[]): Volume {
  const refuse = (): never => {
    throw new Error("No replica should be read, written or deleted.");
  };
  return {
    load: async () => ({ identity: undefined, replicas }),
    async claim() {},
    space: () => ({ totalBytes: 2 ** 40, freeBytes: 2 ** 40 }),
    read: refuse,
    openIncoming: refuse,
    move: refuse,
    remove: refuse,
    syncMoves: refuse,
    readScanPosition: async () => ({ startedMs: Date.now(), lastBlockId: 0, isDone: true }),
    saveScanPosition: refuse,
  };
}

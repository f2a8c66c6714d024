import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { EtcdJournal } from "@tusker/journal-etcd";
import { FileJournal, syncFolder } from "@tusker/rpc";
import { checkpointSequence, FileCheckpointStore } from "@tusker/rpc/master";
import { type Daemon, JOURNALLED_ROLES, MASTER_PLACE, plannedFor } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";

/** The journal in etcd that the masters of one role share. */
export function openSharedJournal(folder: ClusterFolder, role: Daemon["role"]): EtcdJournal {
  if (existsSync(fileJournalOf(folder, role))) {
    throw new Error(`The ${role}'s journal has yet to be moved to etcd. Run \`tusker cluster up\`.`);
  }
  return connect(folder, role);
}

/**
 * Moves into etcd the journals that the masters kept on disk before `--ha`. No master starts while its
 * file is there, and every step can be repeated, so a later call finishes what an interrupted one began.
 */
export async function moveJournalsToEtcd(folder: ClusterFolder): Promise<void> {
  for (const role of JOURNALLED_ROLES) {
    const path = fileJournalOf(folder, role);
    const moved = `${path}.moved`;
    if (existsSync(path)) {
      await copyJournal(folder, role, await shareCheckpoint(folder, role));
      // In one step, since half a journal would look damaged.
      await rename(path, moved);
      await syncFolder(join(path, ".."));
    }
    await rm(moved, { recursive: true, force: true });
  }
}

/** Returns the number of the first entry that the checkpoint lacks. */
async function shareCheckpoint(folder: ClusterFolder, role: Daemon["role"]): Promise<number> {
  const [first, ...others] = plannedFor(folder.description(), role).map(
    (master) => new FileCheckpointStore(join(folder.dataFolder(master), "checkpoint")),
  );
  const sequence = await checkpointSequence(first!);
  if (sequence > 0) for (const other of others) await other.write(first!.read());
  return sequence;
}

async function copyJournal(folder: ClusterFolder, role: Daemon["role"], from: number): Promise<void> {
  const target = connect(folder, role);
  try {
    await target.beginAt(from);
    let sequence = await target.nextSequence();
    for await (const entries of new FileJournal(fileJournalOf(folder, role)).read(sequence)) {
      await target.append(sequence, entries);
      sequence += entries.length;
    }
  } finally {
    await target.close();
  }
}

function connect(folder: ClusterFolder, role: Daemon["role"]): EtcdJournal {
  const { etcd = [] } = folder.description();
  const servers = etcd.map(({ clientUrl }) => clientUrl);
  return new EtcdJournal({ name: role, servers, credential: folder.secret("etcd") });
}

function fileJournalOf(folder: ClusterFolder, role: Daemon["role"]): string {
  return join(folder.dataFolder({ role, ...MASTER_PLACE }), "journal");
}

import { constants, readdirSync, renameSync, statfsSync, statSync } from "node:fs";
import { open, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  BAD_FORMAT,
  type Chunks,
  errorCode,
  makeFolderDurably,
  RpcError,
  replaceFileDurably,
  syncFolder,
} from "@tusker/rpc";
import type { ReplicaKey } from "../generated/common.js";
import { lengthOf } from "../transfer/frames.js";
import {
  type FrameRange,
  parseReplicaFileName,
  readReplicaFile,
  replicaFileName,
  STORED_FOLDER,
} from "../transfer/replica-files.js";
import type {
  IncomingFile,
  ReplicaPlace,
  ScanPosition,
  StoredReplica,
  Volume,
  VolumeIdentity,
} from "./volume.js";

const FORMAT_VERSION = 1;
const INCOMING_FOLDER = "incoming";
const SCAN_FILE = "scan.json";

/** A DataNode's folder, laid out as docs/formats/block.md says. */
export class DiskVolume implements Volume {
  readonly #folder: string;
  readonly #identityPath: string;
  #removals = 0;
  #unlinking: Promise<void> = Promise.resolve();

  constructor(folder: string) {
    this.#folder = folder;
    this.#identityPath = join(folder, "identity.json");
  }

  async load(): Promise<{ identity: VolumeIdentity | undefined; replicas: StoredReplica[] }> {
    const identity = await this.#readIdentity();
    const stored = join(this.#folder, STORED_FOLDER);
    await makeFolderDurably(stored);
    const replicas = readdirSync(stored).flatMap((name) => {
      const key = parseReplicaFileName(name);
      return key ? { ...key, storedBytes: statSync(join(stored, name)).size } : [];
    });
    if (!identity && replicas.length > 0) {
      const remedy =
        "Copy it from another DataNode of the cluster and correct its node, or empty the folder.";
      throw new RpcError(BAD_FORMAT, `${this.#identityPath} is missing, but there are replicas. ${remedy}`);
    }
    const incoming = join(this.#folder, INCOMING_FOLDER);
    await makeFolderDurably(incoming);
    for (const name of readdirSync(incoming)) {
      if (name.startsWith("blk_")) await rm(join(incoming, name), { force: true });
    }
    return { identity, replicas };
  }

  claim(identity: VolumeIdentity): Promise<void> {
    return replaceFileDurably(
      this.#identityPath,
      `${JSON.stringify({ version: FORMAT_VERSION, ...identity })}\n`,
    );
  }

  space(): { totalBytes: number; freeBytes: number } {
    const { bsize, blocks, bavail } = statfsSync(this.#folder);
    return { totalBytes: blocks * bsize, freeBytes: bavail * bsize };
  }

  read(key: ReplicaKey, range: FrameRange): Chunks {
    return readReplicaFile(this.#folder, key, range);
  }

  async openIncoming(key: ReplicaKey): Promise<IncomingFile> {
    const path = this.#pathOf({ ...key, stage: "incoming" });
    const file = await open(path, constants.O_WRONLY | constants.O_CREAT);
    return {
      async write(pieces, position) {
        const { bytesWritten } = await file.writev(pieces, position);
        if (bytesWritten < lengthOf(pieces)) throw new RpcError("ENOSPC", `The disk of ${path} is full.`);
      },
      sync: () => file.datasync(),
      close: () => file.close(),
    };
  }

  move(from: ReplicaPlace, to: ReplicaPlace): void {
    renameSync(this.#pathOf(from), this.#pathOf(to));
  }

  /** Frees the name at once and the space later: unlinking a large file is too slow to wait for. */
  remove(place: ReplicaPlace): void {
    const doomed = join(this.#folder, INCOMING_FOLDER, `blk_removed_${this.#removals++}`);
    try {
      renameSync(this.#pathOf(place), doomed);
    } catch (error) {
      if (errorCode(error) === "ENOENT") return;
      throw error;
    }
    // One at a time leaves the thread pool to readers and writers. The next start removes any that fail.
    this.#unlinking = this.#unlinking.then(() => rm(doomed)).catch(() => {});
  }

  syncMoves(): Promise<void> {
    return syncFolder(join(this.#folder, STORED_FOLDER));
  }

  async readScanPosition(): Promise<ScanPosition | undefined> {
    try {
      const { startedMs, lastBlockId, isDone } = JSON.parse(
        await readFile(join(this.#folder, SCAN_FILE), "utf8"),
      );
      const isSound = Number.isFinite(startedMs) && Number.isFinite(lastBlockId);
      return isSound ? { startedMs, lastBlockId, isDone: isDone === true } : undefined;
    } catch {
      return undefined;
    }
  }

  saveScanPosition(position: ScanPosition): Promise<void> {
    return replaceFileDurably(join(this.#folder, SCAN_FILE), `${JSON.stringify(position)}\n`);
  }

  #pathOf(place: ReplicaPlace): string {
    return join(
      this.#folder,
      place.stage === "stored" ? STORED_FOLDER : INCOMING_FOLDER,
      replicaFileName(place),
    );
  }

  async #readIdentity(): Promise<VolumeIdentity | undefined> {
    try {
      const { version, namespaceId, node } = JSON.parse(await readFile(this.#identityPath, "utf8")) ?? {};
      if (version === FORMAT_VERSION && namespaceId && node) return { namespaceId, node };
    } catch (error) {
      if (errorCode(error) === "ENOENT") return undefined;
      if (!(error instanceof SyntaxError)) throw error;
    }
    throw new RpcError(
      BAD_FORMAT,
      `${this.#identityPath} is damaged, or is not of version ${FORMAT_VERSION}. ` +
        "Restore it, or run the version of Tusker that wrote it.",
    );
  }
}

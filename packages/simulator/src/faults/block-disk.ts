import {
  FRAME_BYTES,
  type ReplicaPlace,
  replicaMissing,
  type Volume,
  type VolumeIdentity,
} from "@tusker/hdfs";
import type { Dice } from "./dice.js";
import type { Process } from "./process.js";

const SPACE = { totalBytes: 2 ** 40, freeBytes: 2 ** 40 };

interface DiskFile {
  bytes: Uint8Array;
  synced: Uint8Array;
}

interface Entry {
  readonly place: ReplicaPlace;
  readonly file: DiskFile;
}

const nameOf = ({ stage, blockId, stamp }: ReplicaPlace): string => `${stage}/${blockId}/${stamp}`;

/** A DataNode's disk, on which a power cut loses or tears whatever was not synced. */
export class BlockDisk {
  #identity: VolumeIdentity | undefined;
  #names = new Map<string, Entry>();
  /** The folder as last synced, and then after each change since. */
  #history: Map<string, Entry>[] = [new Map()];

  cutPower(dice: Dice): void {
    this.#names = new Map(dice.pick(this.#history));
    this.#history = [new Map(this.#names)];
    for (const { file } of this.#names.values()) {
      if (file.bytes === file.synced) continue;
      const torn = Buffer.from(file.bytes).fill(0, dice.between(0, file.bytes.length));
      file.synced = file.bytes = dice.pick([
        file.synced,
        torn,
        torn.subarray(0, dice.between(0, torn.length)),
      ]);
    }
  }

  async syncFile(process: Process, file: DiskFile): Promise<void> {
    const { bytes } = file;
    await process.diskDelay();
    file.synced = bytes;
  }

  volumeOf(process: Process): Volume {
    const change = (edit: (names: Map<string, Entry>) => void): void => {
      if (!process.isAlive) return;
      edit(this.#names);
      this.#history.push(new Map(this.#names));
    };
    const stored = (key: Omit<ReplicaPlace, "stage">): Entry | undefined =>
      this.#names.get(nameOf({ ...key, stage: "stored" }));
    return {
      load: async () => {
        for (const [name, { place }] of this.#names) if (place.stage === "incoming") this.#names.delete(name);
        const replicas = [...this.#names.values()].map(({ place: { blockId, stamp }, file }) => ({
          blockId,
          stamp,
          storedBytes: file.bytes.length,
        }));
        return { identity: this.#identity, replicas };
      },
      claim: async (identity) => {
        await process.diskDelay();
        this.#identity = identity;
      },
      space: () => SPACE,
      async *read(key, { first, until }) {
        await process.diskDelay();
        const entry = stored(key);
        if (!entry) throw replicaMissing();
        yield entry.file.bytes.slice(first * FRAME_BYTES, until * FRAME_BYTES);
      },
      openIncoming: async ({ blockId, stamp }) => {
        const place: ReplicaPlace = { blockId, stamp, stage: "incoming" };
        const empty = new Uint8Array(0);
        const file = this.#names.get(nameOf(place))?.file ?? { bytes: empty, synced: empty };
        change((names) => names.set(nameOf(place), { place, file }));
        return {
          async write(pieces, position) {
            await process.diskDelay();
            const added = Buffer.concat(pieces);
            const bytes = new Uint8Array(Math.max(file.bytes.length, position + added.length));
            bytes.set(file.bytes);
            bytes.set(added, position);
            file.bytes = bytes;
          },
          sync: () => this.syncFile(process, file),
          close: async () => {},
        };
      },
      move: (from, to) =>
        change((names) => {
          names.set(nameOf(to), { place: to, file: names.get(nameOf(from))!.file });
          names.delete(nameOf(from));
        }),
      remove: (place) => change((names) => names.delete(nameOf(place))),
      readScanPosition: async () => undefined,
      saveScanPosition: async () => {},
      syncMoves: async () => {
        const now = this.#history.at(-1)!;
        await process.diskDelay();
        this.#history.splice(0, this.#history.indexOf(now));
      },
    };
  }
}

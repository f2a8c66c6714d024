import { type Chunks, errorCode, errorMessage, RpcError } from "@tusker/rpc";
import type { Environment } from "../environment.js";
import { INVALID_ARGUMENT, REPLICA_DAMAGED, REPLICA_MISSING } from "../errors.js";
import type { ReplicaKey } from "../generated/common.js";
import { FRAME_BYTES, type Frame, lengthOf, replicaEndsEarly, verifiedFrames } from "../transfer/frames.js";
import { type FrameRange, replicaMissing } from "../transfer/replica-files.js";
import { ReplicaLedger } from "./replica-ledger.js";
import type { Throttle } from "./throttle.js";
import type { ReplicaPlace, StoredReplica, Volume } from "./volume.js";
import { WriteBehind } from "./write-behind.js";

/** How long a broken transfer's bytes are kept for its writer to come back to. */
const RESUME_WITHIN_MS = 10 * 60_000;

interface IncomingReplica extends ReplicaKey {
  /** Writes that are still on their way included. */
  storedBytes: number;
  /** Resolves once those are done, and rejects if any has failed. */
  drained: (() => Promise<unknown>) | undefined;
  /** When its transfer broke. */
  idleSinceMs?: number;
}

export interface ReplicaWriter {
  add(frame: Frame): Promise<void>;
  /** Once this resolves, the replica would survive a power cut. */
  finish(): Promise<void>;
  /** Call this whatever happens. */
  close(): Promise<void>;
}

const incomingAt = ({ blockId, stamp }: ReplicaKey): ReplicaPlace => ({ blockId, stamp, stage: "incoming" });
const storedAt = ({ blockId, stamp }: ReplicaKey): ReplicaPlace => ({ blockId, stamp, stage: "stored" });

/** Keeps a volume and its ledger in step. It has at most one stored and one incoming replica of a block. */
export class ReplicaStore {
  readonly ledger = new ReplicaLedger();
  readonly #incoming = new Map<number, IncomingReplica>();
  readonly #volume: Volume;
  readonly #environment: Environment;

  constructor(volume: Volume, replicas: readonly StoredReplica[], environment: Environment) {
    this.#volume = volume;
    this.#environment = environment;
    for (const replica of replicas.toSorted((a, b) => a.stamp - b.stamp)) this.#enter(replica);
  }

  /** The bytes as they are on disk: it is for the reader to check them. */
  read(key: ReplicaKey, range: FrameRange): Chunks {
    return this.#volume.read(this.#find(key), range);
  }

  /** All frames of a replica, checked. If it turns out lost or damaged, the ledger is told. */
  async *frames(key: ReplicaKey): AsyncIterable<Frame> {
    const replica = this.#find(key);
    try {
      let lacking = replica.storedBytes;
      const range = { first: 0, until: Math.ceil(lacking / FRAME_BYTES) || 1 };
      for await (const frame of verifiedFrames(this.#volume.read(replica, range), 0)) {
        lacking -= lengthOf(frame);
        yield frame;
      }
      if (lacking > 0) throw replicaEndsEarly();
    } catch (error) {
      if (this.ledger.get(key.blockId) === replica) {
        if (errorCode(error) === REPLICA_DAMAGED) this.ledger.markDamaged(replica);
        if (errorCode(error) === REPLICA_MISSING) this.ledger.remove(key.blockId);
      }
      throw error;
    }
  }

  /** Reads the block's replica, if there is one, only for the ledger to learn of any damage. */
  async verify(blockId: number, throttle?: Throttle): Promise<void> {
    const replica = this.ledger.get(blockId);
    if (!replica) return;
    const frames = this.#framesUntilFault(replica);
    for await (const _ of throttle?.paced(frames) ?? frames);
  }

  /**
   * Takes over from any earlier transfer of the block. That one may still have writes on their way to the
   * same file, which is harmless: a block has the same bytes in the same places under every stamp.
   */
  async write({ blockId, stamp }: ReplicaKey, firstFrame: number): Promise<ReplicaWriter> {
    const earlierWrites = firstFrame > 0 ? this.#incoming.get(blockId)?.drained : undefined;
    const storedBytes = this.#takeOver({ blockId, stamp }, firstFrame);
    const replica: IncomingReplica = { blockId, stamp, storedBytes, drained: earlierWrites };
    this.#incoming.set(blockId, replica);
    const markIdle = (): void => {
      replica.idleSinceMs = this.#environment.clock.now();
    };
    const checkCurrent = (): void => {
      if (this.#incoming.get(blockId) !== replica) throw replicaMissing();
    };
    const file = await this.#volume.openIncoming(replica).catch((error: unknown) => {
      markIdle();
      throw error;
    });
    const writes = new WriteBehind(file, firstFrame * FRAME_BYTES);
    const drained = (): Promise<unknown> => Promise.all([earlierWrites?.(), writes.drained()]);
    replica.drained = drained;
    return {
      add: async (frame) => {
        checkCurrent();
        await writes.add(frame);
        replica.storedBytes = Math.max(replica.storedBytes, writes.end);
      },
      finish: async () => {
        await drained();
        await file.sync();
        checkCurrent();
        this.#volume.move(incomingAt(replica), storedAt(replica));
        this.#incoming.delete(blockId);
        this.#enter({ blockId, stamp, storedBytes: replica.storedBytes });
        await this.#volume.syncMoves();
      },
      async close() {
        markIdle();
        await Promise.allSettled([writes.drained()]);
        await file.close();
      },
    };
  }

  /** Spares replicas with a later stamp. */
  delete({ blockId, stamp }: ReplicaKey): void {
    const incoming = this.#incoming.get(blockId);
    if (incoming && incoming.stamp <= stamp) this.#discard(incoming);
    const stored = this.ledger.get(blockId);
    if (stored && stored.stamp > stamp) return;
    if (stored) this.#volume.remove(storedAt(stored));
    this.ledger.remove(blockId);
  }

  discardAbandoned(): void {
    const now = this.#environment.clock.now();
    for (const replica of this.#incoming.values()) {
      if (now - (replica.idleSinceMs ?? now) > RESUME_WITHIN_MS) this.#discard(replica);
    }
  }

  /** Fails every transfer in progress. */
  close(): void {
    this.#incoming.clear();
  }

  async *#framesUntilFault(replica: StoredReplica): AsyncIterable<Frame> {
    try {
      yield* this.frames(replica);
    } catch (error) {
      const fields = { blockId: replica.blockId, reason: errorMessage(error) };
      this.#environment.log.warn(fields, "A replica failed its check.");
    }
  }

  #find({ blockId, stamp }: ReplicaKey): StoredReplica {
    const replica = this.ledger.get(blockId);
    if (replica?.stamp !== stamp) throw replicaMissing();
    return replica;
  }

  /** Returns how many bytes the incoming replica starts with. */
  #takeOver(key: ReplicaKey, firstFrame: number): number {
    const incoming = this.#incoming.get(key.blockId);
    const stored = this.ledger.get(key.blockId);
    if (Math.max(incoming?.stamp ?? 0, stored?.stamp ?? 0) > key.stamp) {
      throw new RpcError(INVALID_ARGUMENT, `Block ${key.blockId} is already here with a later stamp.`);
    }
    if (firstFrame === 0) {
      if (incoming) this.#discard(incoming);
      return 0;
    }
    // It is stored if the pipeline broke after this node had finished.
    const earlier = incoming ?? stored;
    if (
      !earlier ||
      earlier.stamp === key.stamp ||
      Math.ceil(earlier.storedBytes / FRAME_BYTES) < firstFrame
    ) {
      throw replicaMissing();
    }
    this.#volume.move(incoming ? incomingAt(earlier) : storedAt(earlier), incomingAt(key));
    if (!incoming) this.ledger.remove(key.blockId);
    return earlier.storedBytes;
  }

  #enter(replica: StoredReplica): void {
    const earlier = this.ledger.get(replica.blockId);
    if (earlier && earlier.stamp !== replica.stamp) this.#volume.remove(storedAt(earlier));
    this.ledger.add(replica);
  }

  #discard(replica: IncomingReplica): void {
    this.#incoming.delete(replica.blockId);
    this.#volume.remove(incomingAt(replica));
  }
}

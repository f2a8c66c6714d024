import type { Journal } from "../journal/journal.js";
import type { Log } from "../log.js";
import type { Clock } from "../time/clock.js";
import type { Transport } from "../transport/transport.js";
import type { CheckpointStore } from "./checkpoint-store.js";
import type { StateFormat } from "./snapshot.js";

export const MASTER_DEFAULTS = {
  /** Whether a second master shares the journal. Whichever is the standby makes the checkpoints. */
  hasStandby: false,
  /** Whether `startSecondary` makes the checkpoints. With neither, the master makes them itself. */
  hasSecondary: false,
  /** How many journal entries make a new checkpoint due. Fewer do if they outweigh the last one. */
  checkpointEntries: 100_000,
  /** The silence in the journal after which a standby takes over. Both masters must agree on it. */
  takeoverMs: 2000,
};

/** What the parts of a master share. */
export interface MasterParts<State> extends Readonly<typeof MASTER_DEFAULTS> {
  /** Such as "NameNode": for messages, and for the address at which checkpoints are exchanged. */
  readonly name: string;
  readonly format: StateFormat<State>;
  readonly transport: Transport;
  readonly journal: Journal;
  readonly checkpoints: CheckpointStore;
  readonly clock: Clock;
  readonly log: Log;
}

import { errorMessage } from "../errors.js";
import { backOff } from "../time/retry.js";
import { Waiters } from "../time/waiters.js";
import { CheckpointClient } from "./checkpoint-client.js";
import type { MasterParts } from "./options.js";
import { Snapshot } from "./snapshot.js";

/** A merge is too costly, for the master too, to repeat at once when it fails. */
const AFTER_FAILED_MERGE_MS = 10_000;

export type SecondaryOptions<State> = Pick<
  MasterParts<State>,
  "name" | "format" | "transport" | "clock" | "log"
>;

export interface Secondary {
  close(): Promise<void>;
}

/**
 * Merges a master's journal into its checkpoint whenever that is due, so that the master spends neither
 * time nor memory on it. It keeps nothing between merges, and is no standby.
 */
export function startSecondary<State>({
  name,
  format,
  transport,
  clock,
  log,
}: SecondaryOptions<State>): Secondary {
  const closing = new AbortController();
  const { signal } = closing;
  const master = new CheckpointClient(transport, name, signal);

  async function merge(): Promise<void> {
    const snapshot = await Snapshot.restore(format, master.checkpoint());
    await snapshot.catchUp(master.entries());
    await master.upload(snapshot.checkpoint());
    log.info({ sequence: snapshot.sequence }, "Made a checkpoint.");
  }

  async function run(): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      if (!(await master.begin({ whenDue: true }).catch(() => backOff(clock, failures++, signal)))) continue;
      failures = 0;
      try {
        await merge();
      } catch (error) {
        if (!signal.aborted) log.warn({ reason: errorMessage(error) }, "Could not make a checkpoint.");
        await new Waiters(clock).wait(AFTER_FAILED_MERGE_MS, signal);
      }
    }
  }

  const running = run();
  return {
    close() {
      closing.abort();
      return running;
    },
  };
}

import { errorMessage } from "../errors.js";
import { CheckpointsDefinition } from "../generated/checkpoints.js";
import { silentLog } from "../log.js";
import { type Optional, withDefaults } from "../options.js";
import { systemClock } from "../time/clock.js";
import { serve } from "../transport/service.js";
import { checkpointSequence } from "./checkpoint.js";
import { checkpointsAddress } from "./checkpoint-client.js";
import { CheckpointDesk } from "./checkpoint-desk.js";
import { MASTER_DEFAULTS, type MasterParts } from "./options.js";
import { announceResignation } from "./resignation.js";
import { Snapshot } from "./snapshot.js";
import { Standby, type Succession } from "./standby.js";
import { JournalTerm, type Term } from "./term.js";

/** What an active master runs. */
export interface Leadership {
  /** Resolves with the cause if it cannot go on. The master then stops. */
  readonly failed?: Promise<unknown>;
  close(): Promise<void>;
}

type Needed = "name" | "format" | "transport" | "journal" | "checkpoints";

export interface MasterOptions<State>
  extends Pick<MasterParts<State>, Needed>,
    Optional<Omit<MasterParts<State>, Needed>> {
  /** Starts serving. `state` is the leader's to change, and is never read again. */
  lead(state: State, term: Term): Promise<Leadership>;
  readonly roleChanged?: ((isActive: boolean) => void) | undefined;
}

export interface Master {
  readonly isActive: boolean;
  /** Resolves with the cause if the master stops by itself, as one with no standby does when its journal fails. */
  readonly failed: Promise<unknown>;
  /** Closes the journal too. An active master asks its standby to take over at once. */
  close(): Promise<void>;
}

/**
 * Runs a master on a checkpoint and a journal. One with no standby is active when this resolves. One with
 * a standby starts as the standby itself, and goes back to that whenever it loses the journal.
 */
export async function startMaster<State>(options: MasterOptions<State>): Promise<Master> {
  const parts = withDefaults({ ...MASTER_DEFAULTS, clock: systemClock, log: silentLog }, options);
  const { name, format, transport, journal, checkpoints, hasStandby, log } = parts;
  const closing = new AbortController();
  const closed = new Promise<void>((resolve) => closing.signal.addEventListener("abort", () => resolve()));
  let isActive = false;
  let started!: () => void;
  const starting = new Promise<void>((resolve) => {
    started = resolve;
  });

  function setActive(now: boolean): void {
    isActive = now;
    options.roleChanged?.(now);
  }

  async function succeed(): Promise<Succession<State> | undefined> {
    const snapshot = await Snapshot.restore(format, checkpoints.read());
    if (hasStandby) {
      started();
      return new Standby(parts, snapshot, closing.signal).takeOver();
    }
    await snapshot.catchUp(journal.read(snapshot.sequence));
    const term = await JournalTerm.claim(snapshot.sequence, { ...parts, leaseMs: Infinity });
    return { snapshot, term };
  }

  /** Resolves when the master is closed, or should go back to being the standby. */
  async function serveTerm({ snapshot, term }: Succession<State>): Promise<void> {
    const opened: { close(): Promise<void> }[] = [term];
    try {
      const desk = new CheckpointDesk(parts, term, await checkpointSequence(checkpoints), snapshot.backlog);
      opened.push(desk);
      // The claim was an entry too.
      snapshot.sequence++;
      // The state is at hand, and this keeps the journal bounded even if a secondary never runs.
      if (desk.isDue) await desk.makeCheckpoint(async () => snapshot);
      opened.push(await serve(transport, checkpointsAddress(name), CheckpointsDefinition, desk.handlers));
      const leadership = await options.lead(snapshot.state, term);
      opened.push(leadership);
      setActive(true);
      log.info({ epoch: term.epoch }, `This ${name} is active.`);
      started();
      const failures = [term.lost, leadership.failed].flatMap((failure) => failure?.then(rejectWith) ?? []);
      await Promise.race([closed, ...failures]);
    } catch (error) {
      if (!hasStandby || !term.isLost) throw error;
      log.warn({ reason: errorMessage(error) }, `This ${name} is no longer active.`);
    } finally {
      if (isActive) setActive(false);
      for (const part of opened.reverse()) await part.close().catch(() => {});
    }
    if (hasStandby && !term.isLost) await announceResignation(transport, name, term.nextSequence);
  }

  async function run(): Promise<void> {
    try {
      while (!closing.signal.aborted) {
        const succession = await succeed();
        if (succession) await serveTerm(succession);
      }
    } finally {
      await journal.close();
    }
  }

  const running = run();
  await Promise.race([starting, running]);
  return {
    get isActive() {
      return isActive;
    },
    failed: new Promise((resolve) =>
      running.catch((error: unknown) => {
        log.error({ reason: errorMessage(error) }, `The ${name} cannot go on, and has stopped.`);
        resolve(error);
      }),
    ),
    async close() {
      closing.abort();
      await running.catch(() => {});
    },
  };
}

function rejectWith(cause: unknown): Promise<never> {
  return Promise.reject(cause);
}

import { errorCode, RpcError, UNAVAILABLE, Waiters } from "@tusker/rpc";
import type { Term } from "@tusker/rpc/master";
import type { Environment } from "../environment.js";
import { SAFE_MODE } from "../errors.js";
import type { HeartbeatRequest, Orders } from "../generated/daemons.js";
import { Edit } from "../generated/stored.js";
import type { NameNodeSettings } from "./settings.js";
import type { NameNodeStateMachine } from "./state-machine.js";

/** How long a call waits for safe mode to end before its client is told to ask again. */
const SAFE_MODE_HOLD_MS = 5000;

/** Feeds events to the state machine and carries out their effects. */
export class Driver {
  readonly #machine: NameNodeStateMachine;
  readonly #term: Term;
  readonly #settings: NameNodeSettings & Environment;
  readonly #started: Waiters;
  readonly #heartbeats = new Map<string, Waiters>();
  #isClosed = false;

  constructor(machine: NameNodeStateMachine, term: Term, settings: NameNodeSettings & Environment) {
    this.#machine = machine;
    this.#term = term;
    this.#settings = settings;
    this.#started = new Waiters(settings.clock);
  }

  /** Even a read or a refusal waits for the journal: it may rest on edits that a crash would undo. */
  async run<Result>(event: () => Result): Promise<Result> {
    if (this.#isClosed) throw new RpcError(UNAVAILABLE, "The NameNode has stopped.");
    try {
      return event();
    } finally {
      await this.#carryOutEffects();
    }
  }

  /** Like `run`, but waits for safe mode to end if that is all that stands in the way. */
  async runForClient<Result>(event: () => Result): Promise<Result> {
    try {
      return await this.run(event);
    } catch (error) {
      if (errorCode(error) !== SAFE_MODE) throw error;
      if (this.#machine.isStarting && !this.#isClosed) await this.#started.wait(SAFE_MODE_HOLD_MS);
      return this.run(event);
    }
  }

  async heartbeat(request: HeartbeatRequest): Promise<Orders> {
    const { dataNodes } = this.#machine;
    const { clock, heartbeatIntervalMs } = this.#settings;
    await this.run(() => {
      if (dataNodes.heartbeat(request)) return;
      const waiters = this.#heartbeats.get(request.node) ?? new Waiters(clock);
      this.#heartbeats.set(request.node, waiters);
      return waiters.wait(heartbeatIntervalMs);
    });
    return this.run(() => dataNodes.takeOrders(request));
  }

  /** Ends every call that is being held. */
  close(): void {
    this.#isClosed = true;
    for (const waiters of [this.#started, ...this.#heartbeats.values()]) waiters.wake();
  }

  async #carryOutEffects(): Promise<void> {
    const { edits, orderedNodes } = this.#machine.takeEffects();
    for (const edit of edits) this.#term.add(Edit.encode(edit).finish());
    for (const node of orderedNodes) this.#heartbeats.get(node)?.wake();
    if (!this.#machine.isStarting) this.#started.wake();
    await this.#term.synced();
  }
}

import type { Environment } from "../environment.js";
import type { Edit } from "../generated/stored.js";
import { randomId } from "../random.js";
import { Balancer } from "./balancer.js";
import { type ClientCalls, clientCalls } from "./client-calls.js";
import { Core } from "./core.js";
import { DataNodeCalls } from "./data-node-calls.js";
import { EDITS_VERSION, type Namespace } from "./namespace/namespace.js";
import type { NameNodeSettings } from "./settings.js";
import { WriterCalls } from "./writer-calls.js";

export interface Effects {
  /** For the journal. No answer or order may leave before they are synced. */
  readonly edits: readonly Edit[];
  /** DataNodes that have new orders. */
  readonly orderedNodes: readonly string[];
}

/**
 * All of a NameNode's decisions and none of its I/O. An event is a call on `clients` or `dataNodes`, or a
 * tick. After each, whether or not it threw, the caller takes the effects and carries them out.
 */
export class NameNodeStateMachine {
  readonly clients: ClientCalls;
  readonly dataNodes: DataNodeCalls;
  readonly #core: Core;
  readonly #writers: WriterCalls;
  readonly #balancer: Balancer;

  /** Starts a new epoch of generation stamps. */
  constructor(namespace: Namespace, settings: NameNodeSettings & Environment) {
    this.#core = new Core(namespace, settings);
    this.#writers = new WriterCalls(this.#core);
    this.#balancer = new Balancer(this.#core);
    this.clients = clientCalls(this.#core, this.#writers, this.#balancer);
    this.dataNodes = new DataNodeCalls(this.#core);
    const namespaceId = namespace.id || randomId(settings.random);
    const firstStamp = namespace.stamps.nextEpoch(settings.clock.now());
    this.#core.record({ $case: "startEpoch", value: { version: EDITS_VERSION, namespaceId, firstStamp } });
    this.#core.safeMode.reconsider();
  }

  get isStarting(): boolean {
    return this.#core.safeMode.isStarting;
  }

  /**
   * One heartbeat interval has passed. Silence is counted in ticks, not read off the clock, and only while
   * the transport works: a NameNode that was paused or cut off does not take that for the death of others.
   */
  tick(transportWorks: boolean): void {
    const { namespace, membership, repairs, safeMode } = this.#core;
    if (transportWorks) {
      this.dataNodes.expireSilentNodes();
      if (!safeMode.isOn) this.#writers.expireSilentLeases();
      repairs.tick();
    } else {
      membership.forgiveSilence();
      for (const lease of namespace.leases.values()) lease.silentTicks = 0;
    }
  }

  takeEffects(): Effects {
    const { membership, repairs, safeMode, edits } = this.#core;
    if (membership.isSettled && !safeMode.isOn) {
      repairs.plan();
      this.#balancer.advance();
    }
    const orderedNodes = [...membership.ordered].map(({ name }) => name);
    if (orderedNodes.length > 0) membership.ordered.clear();
    return { edits: edits.splice(0), orderedNodes };
  }
}

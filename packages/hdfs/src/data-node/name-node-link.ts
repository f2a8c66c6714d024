import {
  backOff,
  connect,
  errorCode,
  errorMessage,
  type ServiceClient,
  type Transport,
  Waiters,
} from "@tusker/rpc";
import { NAME_NODE_DAEMONS_ADDRESS } from "../addresses.js";
import { EpochWatch, replaced } from "../epoch-watch.js";
import type { NodeAddress, Space } from "../generated/common.js";
import { NameNodeDaemonsDefinition, type Session } from "../generated/daemons.js";
import { OrderRunner } from "./order-runner.js";
import type { DataNodeContext } from "./transfer-handler.js";
import type { Volume } from "./volume.js";

const REGISTER_TIMEOUT_MS = 5000;
/** The usual interval. Under a longer one, a standby's take-over must not go unnoticed for longer. */
const HEARTBEAT_HOLD_MS = 2000;

export interface LinkOptions extends DataNodeContext {
  readonly transport: Transport;
  readonly volume: Volume;
  readonly address: NodeAddress;
  readonly runId: string;
  /** Undefined for a volume that no NameNode has claimed. */
  readonly namespaceId: string | undefined;
}

/**
 * A DataNode's dealings with the NameNode. Any failed call ends the session, and the next one begins with a
 * full report. So neither side needs to know which orders or reports were lost.
 */
export class NameNodeLink {
  readonly #options: LinkOptions;
  readonly #nameNode: ServiceClient<typeof NameNodeDaemonsDefinition>;
  readonly #heartbeat: ServiceClient<typeof NameNodeDaemonsDefinition>["heartbeat"];
  readonly #epochs: EpochWatch;
  readonly #news: Waiters;
  readonly #orders: OrderRunner;
  #namespaceId: string | undefined;
  #hasJoinedBefore = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#epochs = new EpochWatch(options.transport, options.clock);
    const connectHolding = (holdMs: number): ServiceClient<typeof NameNodeDaemonsDefinition> =>
      connect(
        { request: this.#epochs.requester(holdMs) },
        NAME_NODE_DAEMONS_ADDRESS,
        NameNodeDaemonsDefinition,
      );
    this.#nameNode = connectHolding(0);
    this.#heartbeat = connectHolding(HEARTBEAT_HOLD_MS).heartbeat;
    this.#news = new Waiters(options.clock);
    this.#orders = new OrderRunner(options, () => this.#news.wake());
    this.#namespaceId = options.namespaceId;
  }

  /** Registers and reports every replica. Tries until that works, or fails in a way that `isFatal`. */
  async join(signal: AbortSignal, isFatal: (code: string | undefined) => boolean): Promise<Session> {
    const { store, clock, log } = this.#options;
    let loggedReason: string | undefined;
    for (let failures = 0; ; failures++) {
      try {
        const session = await this.#register(signal);
        store.ledger.reportAllAgain();
        while (await this.#report(session, signal));
        log.info({ epoch: session.epoch }, "Joined the NameNode.");
        return session;
      } catch (error) {
        signal.throwIfAborted();
        if (isFatal(errorCode(error))) throw error;
        const reason = errorMessage(error);
        if (reason !== loggedReason) log.warn({ reason }, "Cannot join the NameNode yet.");
        loggedReason = reason;
        await backOff(clock, failures, signal);
      }
    }
  }

  /** Keeps the session going until a call fails or `signal` aborts. */
  async serve(session: Session, signal: AbortSignal): Promise<void> {
    const ended = new AbortController();
    const end = (reason: unknown): void => ended.abort(reason);
    signal.addEventListener("abort", end);
    await Promise.all([
      this.#sendHeartbeats(session, ended.signal).catch(end),
      this.#sendReports(session, ended.signal).catch(end),
    ]);
    signal.removeEventListener("abort", end);
    this.#orders.abortCopies();
    if (!signal.aborted)
      this.#options.log.warn({ reason: errorMessage(ended.signal.reason) }, "Lost the NameNode.");
  }

  async #register(signal: AbortSignal): Promise<Session> {
    const { address, runId, store, volume } = this.#options;
    const session = await this.#nameNode.register(
      {
        address,
        runId,
        namespaceId: this.#namespaceId ?? "",
        highestStamp: store.ledger.highestStamp,
        space: this.#space(),
        hasJoinedBefore: this.#hasJoinedBefore,
      },
      { signal, timeoutMs: REGISTER_TIMEOUT_MS },
    );
    this.#checkEpoch(session);
    this.#epochs.hear(session.epoch);
    this.#hasJoinedBefore = true;
    if (this.#namespaceId === undefined)
      await volume.claim({ namespaceId: session.namespaceId, node: address.node });
    this.#namespaceId = session.namespaceId;
    return session;
  }

  #checkEpoch({ epoch }: Session): void {
    if (epoch < this.#epochs.epoch) throw replaced();
  }

  async #sendHeartbeats(session: Session, signal: AbortSignal): Promise<void> {
    const { sessionId, callTimeoutMs } = session;
    const { node, store } = this.#options;
    while (!signal.aborted) {
      const request = { node, sessionId, space: this.#space() };
      const orders = await this.#heartbeat(request, { signal, timeoutMs: callTimeoutMs });
      this.#checkEpoch(session);
      this.#orders.run(orders);
      store.discardAbandoned();
    }
  }

  /** Outcomes of orders go at once. New replicas can wait: their writer tells the NameNode itself. */
  async #sendReports(session: Session, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (this.#options.store.ledger.hasNews) await this.#report(session, signal);
      else await this.#news.wait(session.heartbeatIntervalMs, signal);
    }
  }

  /** Returns whether there is more to report. */
  async #report({ sessionId, callTimeoutMs }: Session, signal: AbortSignal): Promise<boolean> {
    const { node, store } = this.#options;
    const page = store.ledger.takeReport();
    await this.#nameNode.report({ node, sessionId, ...page }, { signal, timeoutMs: callTimeoutMs });
    return page.more;
  }

  #space(): Space {
    return { ...this.#options.volume.space(), usedBytes: this.#options.store.ledger.usedBytes };
  }
}

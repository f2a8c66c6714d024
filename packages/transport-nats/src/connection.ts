import {
  AuthorizationError,
  type ConnectionOptions,
  connect,
  type Msg,
  type NatsConnection,
  PermissionViolationError,
  type Subscription,
} from "@nats-io/transport-node";
import { errorMessage, type Log, RpcError, silentLog, UNAUTHORIZED, UNAVAILABLE } from "@tusker/rpc";
import { boundDials } from "./bounded-dial.js";
import { type NatsTls, securityOptions } from "./client-tls.js";
import { randomToken, userSubject } from "./subjects.js";

export interface NatsOptions {
  /** Such as `nats://127.0.0.1:4222`. Several must be of one cluster. */
  readonly servers: readonly string[];
  readonly user: string;
  readonly password: string;
  /** Needed for any address but loopback. */
  readonly tls?: NatsTls | undefined;
  /** Whether the first connection waits for a server that is away, as later ones do. */
  readonly waitForServer?: boolean;
  readonly log?: Log;
}

export interface ConnectionEvents {
  reconnected?(): void;
  /** The server would not pass on a message to `subject`. */
  refused(subject: string, error: RpcError): void;
}

type Patience = Pick<ConnectionOptions, "timeout" | "pingInterval" | "maxPingOut">;

const PATIENT: Patience = { timeout: 5000, pingInterval: 5000 };
/**
 * With other servers to go to, a silent one is left within 2 s. Pings are counted, not timed, so a
 * client that was itself kept from running does not blame its server.
 */
const QUICK: Patience = { timeout: 1000, pingInterval: 500, maxPingOut: 3 };

/** Whether this is the server's notice that a message had no subscriber. */
export function isUndelivered(message: Msg): boolean {
  return message.headers?.code === 503;
}

/** A NATS connection that comes back for ever. While it is down, what is published is lost. */
export class Connection {
  readonly #nats: NatsConnection;
  readonly #user: string;
  readonly #log: Log;
  #up = true;

  static async open({
    servers,
    user,
    password,
    tls,
    waitForServer = false,
    log = silentLog,
  }: NatsOptions): Promise<Connection> {
    const security = securityOptions(servers, tls);
    boundDials();
    const dial = (patience: Patience): Promise<NatsConnection> =>
      connect({
        servers: [...servers],
        user,
        pass: password,
        ...security,
        ...patience,
        waitOnFirstConnect: waitForServer,
        maxReconnectAttempts: -1,
        reconnectTimeWait: 200,
        ignoreAuthErrorAbort: true,
      });
    try {
      // If no server answers quickly, it is this machine that is slow.
      const nats = await (servers.length > 1
        ? dial(QUICK).catch(() => dial({ ...QUICK, timeout: PATIENT.timeout! }))
        : dial(PATIENT));
      return new Connection(nats, user, log);
    } catch (cause) {
      const where = `NATS at ${servers.join(", ")}`;
      throw cause instanceof AuthorizationError
        ? new RpcError(UNAUTHORIZED, `${where} refused the password of ${user}.`, { cause })
        : new RpcError(UNAVAILABLE, `Cannot reach ${where}: ${errorMessage(cause)}.`, { cause });
    }
  }

  private constructor(nats: NatsConnection, user: string, log: Log) {
    this.#nats = nats;
    this.#user = user;
    this.#log = log;
  }

  get isUp(): boolean {
    return this.#up && !this.isClosed;
  }

  get isClosed(): boolean {
    return this.#nats.isClosed();
  }

  async watch(events: ConnectionEvents): Promise<void> {
    for await (const status of this.#nats.status()) {
      if (status.type === "disconnect") {
        this.#up = false;
        this.#log.warn({ server: status.server }, "Lost NATS; reconnecting");
      } else if (status.type === "reconnect") {
        this.#up = true;
        this.#log.info({ server: status.server }, "Reconnected to NATS");
        events.reconnected?.();
      } else if (status.type === "error" && status.error instanceof PermissionViolationError) {
        events.refused(status.error.subject, this.#forbidden(status.error));
      }
    }
  }

  newInbox(): string {
    return `${userSubject(this.#user)}.${randomToken()}`;
  }

  publish(subject: string, payload: Uint8Array, reply = ""): void {
    if (this.isUp) this.#nats.publish(subject, payload, { reply });
  }

  /** Receives what is sent below `subject`, with the tokens that follow it. */
  subscribe(subject: string, receive: (tokens: string[], message: Msg) => void): Subscription {
    if (this.isClosed) throw new RpcError(UNAVAILABLE, "The connection to NATS was closed.");
    return this.#nats.subscribe(`${subject}.>`, {
      callback: (error, message) => {
        if (!error) receive(message.subject.slice(subject.length + 1).split("."), message);
      },
    });
  }

  /** Like `subscribe`, but resolves once others can reach the subscription. */
  async listen(
    subject: string,
    receive: (tokens: string[], message: Msg) => void,
  ): Promise<() => Promise<void>> {
    const subscription = this.subscribe(subject, receive);
    await this.#roundTrip();
    if (subscription.isClosed()) throw this.#forbidden(await subscription.closed);
    return () => {
      subscription.unsubscribe();
      return this.#roundTrip();
    };
  }

  close(): Promise<void> {
    return this.#nats.close();
  }

  /** A failure does no harm: the client states its subscriptions afresh when it reconnects. */
  async #roundTrip(): Promise<void> {
    if (this.isUp) await this.#nats.flush().catch(() => {});
  }

  #forbidden(cause: unknown): RpcError {
    return new RpcError(
      UNAUTHORIZED,
      `The credential of ${this.#user} does not allow this. ${errorMessage(cause)}`,
    );
  }
}

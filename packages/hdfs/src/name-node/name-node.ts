import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import {
  connect,
  every,
  FileJournal,
  type Journal,
  type Listener,
  type Optional,
  type ServiceHandlers,
  serve,
  type Transport,
  withDefaults,
} from "@tusker/rpc";
import {
  type CheckpointStore,
  FileCheckpointStore,
  type Leadership,
  type Master,
  type MasterOptions,
  startMaster,
  type Term,
} from "@tusker/rpc/master";
import { NAME_NODE_ADDRESS, NAME_NODE_DAEMONS_ADDRESS } from "../addresses.js";
import { type Environment, REAL_ENVIRONMENT } from "../environment.js";
import { NameNodeDaemonsDefinition } from "../generated/daemons.js";
import { NameNodeDefinition } from "../generated/name_node.js";
import { Driver } from "./driver.js";
import type { Namespace } from "./namespace/namespace.js";
import { NAME_NODE, NAMESPACE_FORMAT } from "./namespace-format.js";
import { checkSettings, NAME_NODE_DEFAULTS, type NameNodeSettings } from "./settings.js";
import { NameNodeStateMachine } from "./state-machine.js";

export interface NameNodeOptions
  extends Optional<NameNodeSettings & Environment>,
    Pick<MasterOptions<Namespace>, "transport" | "hasStandby" | "takeoverMs" | "roleChanged"> {
  /** Where the journal and the checkpoint are kept. An empty one starts a new file system. */
  readonly folder: string;
  /** These take the place of what is in `folder`. The NameNode closes the journal when it stops. */
  readonly journal?: Journal | undefined;
  readonly checkpoints?: CheckpointStore | undefined;
}

export type NameNode = Master;

/**
 * Resolves once the NameNode answers calls or, with `hasStandby`, once it follows the journal that it
 * shares with another. Calls that need safe mode to be over wait for that.
 */
export async function startNameNode(options: NameNodeOptions): Promise<NameNode> {
  const settings = withDefaults({ ...NAME_NODE_DEFAULTS, ...REAL_ENVIRONMENT }, options);
  checkSettings(settings);
  // V8 would let garbage grow to several times the size of the namespace before collecting it.
  setFlagsFromString("--heap-growing-percent=30");
  return startMaster({
    ...settings,
    name: NAME_NODE,
    format: NAMESPACE_FORMAT,
    journal: options.journal ?? new FileJournal(join(options.folder, "journal")),
    checkpoints: options.checkpoints ?? new FileCheckpointStore(join(options.folder, "checkpoint")),
    checkpointEntries: settings.checkpointEdits,
    hasSecondary: true,
    lead: (namespace, term) => lead(namespace, term, options.transport, settings),
  });
}

async function lead(
  namespace: Namespace,
  term: Term,
  transport: Transport,
  settings: NameNodeSettings & Environment,
): Promise<Leadership> {
  const { clock, heartbeatIntervalMs } = settings;
  const machine = new NameNodeStateMachine(namespace, settings);
  const driver = new Driver(machine, term, settings);
  await driver.run(() => {});
  const listeners: Listener[] = await Promise.all([
    serve(transport, NAME_NODE_DAEMONS_ADDRESS, NameNodeDaemonsDefinition, daemonHandlers(machine, driver)),
    serve(transport, NAME_NODE_ADDRESS, NameNodeDefinition, clientHandlers(machine, driver)),
  ]);

  const self = connect(transport, NAME_NODE_DAEMONS_ADDRESS, NameNodeDaemonsDefinition);
  async function tick(): Promise<void> {
    const [ping] = await Promise.allSettled([self.ping({}, { timeoutMs: heartbeatIntervalMs })]);
    await driver.run(() => machine.tick(ping.status === "fulfilled"));
  }
  let fail!: (error: unknown) => void;
  const stopTicking = every(clock, heartbeatIntervalMs, () => void tick().catch(fail));

  return {
    failed: new Promise((resolve) => {
      fail = resolve;
    }),
    async close() {
      stopTicking();
      driver.close();
      await Promise.all(listeners.map((listener) => listener.close()));
    },
  };
}

function clientHandlers(
  machine: NameNodeStateMachine,
  driver: Driver,
): ServiceHandlers<typeof NameNodeDefinition> {
  const handlers = Object.entries(machine.clients).map(([name, call]) => [
    name,
    (request: never): Promise<unknown> => driver.runForClient(() => call(request)),
  ]);
  return Object.fromEntries(handlers);
}

function daemonHandlers(
  { dataNodes }: NameNodeStateMachine,
  driver: Driver,
): ServiceHandlers<typeof NameNodeDaemonsDefinition> {
  return {
    register: (request) => driver.run(() => dataNodes.register(request)),
    report: (request) => driver.run(() => dataNodes.report(request)).then(() => ({})),
    heartbeat: (request) => driver.heartbeat(request),
    ping: () => ({}),
  };
}

import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import {
  connect,
  errorMessage,
  every,
  FileJournal,
  GroupCommit,
  type Journal,
  type ServiceHandlers,
  serve,
  type Transport,
} from "@tusker/rpc";
import { NAME_NODE_ADDRESS, NAME_NODE_DAEMONS_ADDRESS } from "../addresses.js";
import { type Environment, REAL_ENVIRONMENT } from "../environment.js";
import { NameNodeDaemonsDefinition } from "../generated/daemons.js";
import { NameNodeDefinition } from "../generated/name_node.js";
import { type Optional, withDefaults } from "../options.js";
import { encodeCheckpoint } from "./checkpoints/checkpoint-pages.js";
import { type CheckpointStore, FileCheckpointStore } from "./checkpoints/checkpoint-store.js";
import { Checkpointer } from "./checkpoints/checkpointer.js";
import { loadNamespace } from "./checkpoints/load.js";
import { Driver } from "./driver.js";
import { checkSettings, NAME_NODE_DEFAULTS, type NameNodeSettings } from "./settings.js";
import { NameNodeStateMachine } from "./state-machine.js";

export interface NameNodeOptions extends Optional<NameNodeSettings & Environment> {
  readonly transport: Transport;
  /** Where the journal and the checkpoint are kept. An empty one starts a new file system. */
  readonly folder: string;
  /** These take the place of what is in `folder`. The NameNode closes the journal when it stops. */
  readonly journal?: Journal | undefined;
  readonly checkpoints?: CheckpointStore | undefined;
}

export interface NameNode {
  /** Resolves with the cause if the NameNode stops by itself, as it does when its journal fails. */
  readonly failed: Promise<unknown>;
  close(): Promise<void>;
}

/** Resolves once the NameNode answers calls. Those that need safe mode to be over wait for that. */
export async function startNameNode(options: NameNodeOptions): Promise<NameNode> {
  const settings = withDefaults({ ...NAME_NODE_DEFAULTS, ...REAL_ENVIRONMENT }, options);
  checkSettings(settings);
  // V8 would let garbage grow to several times the size of the namespace before collecting it.
  setFlagsFromString("--heap-growing-percent=30");
  const { transport, folder, clock, log, heartbeatIntervalMs } = settings;
  const { journal = new FileJournal(join(folder, "journal")) } = settings;
  const { checkpoints = new FileCheckpointStore(join(folder, "checkpoint")) } = settings;

  const { namespace, sequence, checkpointSequence } = await loadNamespace(checkpoints.read(), (from) =>
    journal.read(from),
  );
  const commits = new GroupCommit(journal, sequence);
  const machine = new NameNodeStateMachine(namespace, settings);
  const checkpointer = new Checkpointer({ checkpoints, journal, commits }, checkpointSequence, settings);
  let fail!: (error: unknown) => void;
  const failed = new Promise<unknown>((resolve) => {
    fail = resolve;
  });
  const driver = new Driver(machine, commits, settings, {
    editsAdded: () => checkpointer.editsAdded(),
    journalFailed: fail,
  });

  const stops: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    driver.close();
    await Promise.allSettled([...stops.map((stop) => stop()), checkpointer.close(), commits.synced()]);
    await journal.close();
  }
  let stopped: Promise<void> | undefined;
  const close = (): Promise<void> => (stopped ??= stop());

  try {
    await driver.run(() => {});
    // Keeps the journal bounded in a cluster that runs no SecondaryNameNode.
    if (checkpointer.isDue) {
      const snapshot = { namespace, sequence: commits.nextSequence };
      await checkpointer.store(encodeCheckpoint(snapshot), snapshot.sequence);
    }
    const daemons = daemonHandlers(machine, driver, checkpointer);
    const forDaemons = await serve(transport, NAME_NODE_DAEMONS_ADDRESS, NameNodeDaemonsDefinition, daemons);
    stops.push(() => forDaemons.close());
    const forClients = await serve(
      transport,
      NAME_NODE_ADDRESS,
      NameNodeDefinition,
      clientHandlers(machine, driver),
    );
    stops.push(() => forClients.close());
  } catch (error) {
    await close();
    throw error;
  }

  const self = connect(transport, NAME_NODE_DAEMONS_ADDRESS, NameNodeDaemonsDefinition);
  async function tick(): Promise<void> {
    const [ping] = await Promise.allSettled([self.ping({}, { timeoutMs: heartbeatIntervalMs })]);
    if (!stopped) await driver.run(() => machine.tick(ping.status === "fulfilled"));
  }
  stops.push(every(clock, heartbeatIntervalMs, () => void tick().catch(fail)));

  return {
    failed: failed.then(async (error) => {
      log.error({ reason: errorMessage(error) }, "The NameNode cannot go on, and is stopping.");
      await close().catch(() => {});
      return error;
    }),
    close,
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
  checkpointer: Checkpointer,
): ServiceHandlers<typeof NameNodeDaemonsDefinition> {
  return {
    register: (request) => driver.run(() => dataNodes.register(request)),
    report: (request) => driver.run(() => dataNodes.report(request)).then(() => ({})),
    heartbeat: (request) => driver.heartbeat(request),
    ping: () => ({}),
    beginMerge: () => checkpointer.beginMerge(),
    readCheckpoint: async (ticket) => ({ items: await checkpointer.merge(ticket).readCheckpoint() }),
    readEdits: async (ticket) => ({ items: await checkpointer.merge(ticket).readEdits() }),
    writeCheckpoint: (request) => checkpointer.upload(request).then(() => ({})),
  };
}

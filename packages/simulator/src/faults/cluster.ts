import { FileSystems } from "@tusker/filesystem";
import {
  HdfsFileSystem,
  NAME_NODE_ADDRESS,
  startDataNode,
  startNameNode,
  startSecondaryNameNode,
} from "@tusker/hdfs";
import {
  connectJobTracker,
  JOB_TRACKER_ADDRESS,
  type JobTrackerClient,
  TrackerDaemon,
} from "@tusker/mapreduce-core";
import { startJobTracker } from "@tusker/mapreduce-core/job-tracker";
import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import {
  type ByteStreams,
  type Clock,
  errorMessage,
  type Journal,
  type Log,
  type Transport,
} from "@tusker/rpc";
import type { CheckpointStore, Master } from "@tusker/rpc/master";
import type { Random } from "../random.js";
import { BlockDisk } from "./block-disk.js";
import { CheckpointDisk, JournalService } from "./master-storage.js";
import { type Answer, Messages } from "./messages.js";
import { ModelTasks } from "./model-tasks.js";
import { Network } from "./network.js";
import { Process } from "./process.js";
import { Streams } from "./streams.js";
import type { World } from "./world.js";

export const BLOCK_BYTES = 1024;
const WORKERS = 4;
/** Few enough for every run to make, hand over and fetch checkpoints. */
const CHECKPOINT_ENTRIES = 60;

export interface ClusterShape {
  readonly hasStandby: boolean;
  readonly scheduler: () => Scheduler;
}

/** A program that is meant to be running on a host. */
export interface Daemon {
  readonly name: string;
  readonly host: string;
  process: Process | undefined;
  start(): void;
}

/** All that a process has of the world. */
export interface Surroundings {
  readonly process: Process;
  readonly transport: Transport;
  readonly streams: ByteStreams;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly hdfs: HdfsFileSystem;
  readonly jobTracker: JobTrackerClient;
}

interface MasterStorage {
  readonly journal: Journal;
  readonly checkpoints: CheckpointStore;
}

/** Real daemons on simulated hosts, with their default timing. */
export class Cluster {
  readonly network: Network;
  readonly daemons: Daemon[] = [];
  /** By host. */
  readonly blockDisks = new Map<string, BlockDisk>();
  readonly #world: World;
  readonly #messages: Messages;
  readonly #streams: Streams;
  /** By the address of the masters that write it. */
  readonly #journals = new Map<string, JournalService>();

  constructor(world: World, shape: ClusterShape) {
    this.#world = world;
    this.network = new Network(world);
    this.#messages = new Messages(this.network);
    this.#messages.onAnswer = (answer) => this.#checkAuthority(answer);
    this.#streams = new Streams(this.network);
    this.#addMasters(shape);
    for (let index = 0; index < WORKERS; index++) this.#addWorker(`node${index}`, `/rack${index % 2}`);
    for (const daemon of this.daemons) daemon.start();
  }

  surround(process: Process): Surroundings {
    const { clock, log, dice, host } = process;
    const transport = this.#messages.transportOf(process);
    const parts = { transport, streams: this.#streams.streamsOf(process), clock, log, random: dice.random };
    const hdfs = new HdfsFileSystem({ ...parts, local: { node: host } });
    return { ...parts, process, hdfs, jobTracker: connectJobTracker(transport) };
  }

  #addMasters({ hasStandby, scheduler }: ClusterShape): void {
    const hosts = hasStandby ? ["master1", "master2"] : ["master1"];
    const addPair = (
      address: string,
      start: (parts: Surroundings & MasterStorage) => Promise<Master>,
    ): void => {
      const journal = new JournalService(hasStandby ? this.network : undefined);
      this.#journals.set(address, journal);
      for (const host of hosts) {
        const disk = new CheckpointDisk();
        this.#add(address, host, async (parts) => {
          const storage = {
            journal: journal.journalOf(parts.process),
            checkpoints: disk.storeOf(parts.process),
          };
          throw await (await start({ ...parts, ...storage })).failed;
        });
      }
    };
    addPair(NAME_NODE_ADDRESS, (parts) =>
      startNameNode({
        ...parts,
        hasStandby,
        folder: "",
        blockSize: BLOCK_BYTES,
        checkpointEdits: CHECKPOINT_ENTRIES,
      }),
    );
    addPair(JOB_TRACKER_ADDRESS, (parts) =>
      startJobTracker({
        ...parts,
        hasStandby,
        folder: "",
        fileSystems: new FileSystems([parts.hdfs]),
        scheduler: scheduler(),
        checkpointEntries: CHECKPOINT_ENTRIES,
      }),
    );
    if (!hasStandby) this.#add("secondarynamenode", "master1", startSecondaryNameNode);
  }

  #addWorker(node: string, rack: string): void {
    const disk = new BlockDisk();
    this.blockDisks.set(node, disk);
    this.#add("datanode", node, (parts) =>
      startDataNode({ ...parts, node, rack, folder: "", volume: disk.volumeOf(parts.process) }),
    );
    this.#add("tasktracker", node, async (parts) => {
      const executor = new ModelTasks(parts);
      const { endpoint } = await parts.streams.serve((request) => executor.serveMapOutput(request));
      const info = { node, rack, endpoint, mapSlots: 2, reduceSlots: 1, unhealthy: "" };
      return new TrackerDaemon({ ...parts, info, executor, newSessionId: () => String(parts.random()) });
    });
  }

  #add(role: string, host: string, run: (parts: Surroundings) => Promise<unknown>): void {
    const daemon: Daemon = {
      name: `${role}@${host}`,
      host,
      process: undefined,
      start: () => {
        const process = new Process(this.#world, daemon.name, host);
        daemon.process = process;
        run(this.surround(process)).catch((error: unknown) => {
          if (process.isAlive)
            this.#world.violate(`${daemon.name} stopped by itself: ${errorMessage(error)}`);
        });
      },
    };
    this.daemons.push(daemon);
  }

  #checkAuthority({ address, method, by, askedMs }: Answer): void {
    if (this.#journals.get(address)?.hasLed(by, askedMs) === false)
      this.#world.violate(`${by.name} answered ${method}, which was asked after it had been replaced.`);
  }
}

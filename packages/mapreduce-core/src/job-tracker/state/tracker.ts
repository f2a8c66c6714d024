import type { TaskKind } from "../../generated/job.js";
import type { Order, TrackerInfo } from "../../generated/job_tracker.js";
import type { Attempt } from "./task.js";

/** One session of a TaskTracker. A tracker that restarts is another `Tracker`. */
export class Tracker {
  readonly info: TrackerInfo;
  readonly node: string;
  readonly nodeNumber: number;
  readonly rack: string;
  readonly session: string;
  readonly slots: Readonly<Record<TaskKind, number>>;
  /** Kept by the `SlotPool`s. */
  readonly free: Record<TaskKind, number>;
  /** Attempts that hold a slot here, by id. */
  readonly attempts = new Map<string, Attempt>();
  /** When each job that had blacklisted it succeeded, oldest first. */
  readonly faultsMs: number[] = [];
  /** Two reasons to give it no new tasks. Empty is none. */
  unhealthy = "";
  blacklisted = "";
  /** Known only from an earlier JobTracker's records, until it says which of its attempts it has. */
  isInherited = false;
  /** Whether its slots are in the pools. Kept by `Trackers`. */
  isOpen = false;
  /** Of the latest heartbeat. */
  sequence = 0;
  heardTick = 0;
  #ordersGiven = 0;
  #unacknowledged: Order[] = [];

  constructor(info: TrackerInfo, session: string, nodeNumber: number) {
    this.info = info;
    this.node = info.node;
    this.nodeNumber = nodeNumber;
    this.rack = info.rack;
    this.session = session;
    this.slots = { map: info.mapSlots, reduce: info.reduceSlots };
    this.free = { ...this.slots };
  }

  get isFit(): boolean {
    return !this.isInherited && this.unhealthy === "" && this.blacklisted === "";
  }

  get orders(): readonly Order[] {
    return this.#unacknowledged;
  }

  order(action: NonNullable<Order["action"]>): void {
    this.#unacknowledged.push({ number: ++this.#ordersGiven, action });
  }

  acknowledge(ordersDone: number): void {
    this.#unacknowledged = this.#unacknowledged.filter((order) => order.number > ordersDone);
  }
}

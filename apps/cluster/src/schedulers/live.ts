import { unwatchFile, watchFile } from "node:fs";
import { type JobTrackerOptions, startJobTracker } from "@tusker/mapreduce-core/job-tracker";
import { errorCode, errorMessage, RpcError, silentLog, type Transport } from "@tusker/rpc";
import type { Master } from "@tusker/rpc/master";
import { UsageError } from "../errors.js";
import type { SchedulerConfig } from "./config.js";
import { createScheduling } from "./create.js";

const SCHEDULER_KEPT = "SCHEDULER_KEPT";
const FILE_POLL_MS = 500;

/** Starts a JobTracker whose scheduler is replaced when `reconfigureScheduler` asks, and when its file changes. */
export async function startConfiguredJobTracker(
  node: string,
  config: SchedulerConfig,
  options: Omit<JobTrackerOptions, "scheduler">,
): Promise<Master> {
  const { transport, settings, log = silentLog } = options;
  const first = await createScheduling(config);
  const jobTracker = await startJobTracker({
    ...options,
    scheduler: first.scheduler,
    settings: { ...settings, ...first.placement },
  });
  let current: SchedulerConfig = {};
  let lastChange: Promise<unknown> = Promise.resolve();

  /** One change at a time, so that a slow one cannot undo a later one. Without `next`, reloads. */
  function change(next?: SchedulerConfig): Promise<readonly string[]> {
    const applied = lastChange.then(() => apply(next ?? current));
    lastChange = applied.catch((error) => log.error({}, errorMessage(error)));
    return applied;
  }

  async function apply(next: SchedulerConfig): Promise<readonly string[]> {
    try {
      const { scheduler, placement, notApplied } = await createScheduling(next);
      jobTracker.setScheduler(scheduler);
      jobTracker.setPlacement(placement);
      follow(next);
      log.info({ notApplied }, "Took a new scheduler configuration.");
      return notApplied;
    } catch (error) {
      throw new RpcError(SCHEDULER_KEPT, `The JobTracker keeps its scheduler. ${errorMessage(error)}`);
    }
  }

  function reload(): void {
    change();
  }

  /** Polls, since editors replace files and a watch would stay with the old one. */
  function follow(next: SchedulerConfig): void {
    if (next.file !== current.file) {
      if (current.file) unwatchFile(current.file, reload);
      if (next.file) watchFile(next.file, { interval: FILE_POLL_MS, persistent: false }, reload);
    }
    current = next;
  }

  follow(config);
  const listener = await transport.listen(addressOf(node), async (_method, request) =>
    toBytes(await change(fromBytes(request))),
  );
  return {
    get isActive() {
      return jobTracker.isActive;
    },
    failed: jobTracker.failed,
    async close() {
      await listener.close();
      await lastChange;
      follow({});
      await jobTracker.close();
    },
  };
}

/** Returns what is not applied. Throws a `UsageError` if the JobTracker keeps the scheduler it has. */
export async function reconfigureScheduler(
  transport: Transport,
  node: string,
  config: SchedulerConfig = {},
): Promise<string[]> {
  try {
    return fromBytes(await transport.request(addressOf(node), "reconfigure", toBytes(config)));
  } catch (error) {
    throw errorCode(error) === SCHEDULER_KEPT ? new UsageError(errorMessage(error)) : error;
  }
}

/** A standby has a scheduler of its own to keep up to date. */
function addressOf(node: string): string {
  return `scheduler-${node}`;
}

// JSON, as in the cluster's folder: a user's own scheduler takes options of any shape.
function toBytes(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

function fromBytes<Value>(bytes: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(bytes));
}

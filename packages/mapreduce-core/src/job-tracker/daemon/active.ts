import { errorMessage, every, type ServiceHandlers, serve } from "@tusker/rpc";
import { JobTrackerDefinition } from "../../generated/job_tracker.js";
import { JOB_TRACKER_ADDRESS } from "../../job-tracker-client.js";
import type { Scheduler } from "../../scheduler/index.js";
import type { FactRecorder } from "../journal/fact-recorder.js";
import type { PlacementSettings } from "../settings.js";
import { JobTrackerState, type Past } from "../state/job-tracker-state.js";
import { clientHandlers } from "./client-handlers.js";
import { Driver, type DriverParts } from "./driver.js";
import { heartbeatHandler } from "./heartbeat-handler.js";
import { type EndedJob, History } from "./history.js";
import { HistoryFolder } from "./history-folder.js";
import { sweepStaging } from "./job-files.js";
import type { JobTrackerParts } from "./options.js";

const SWEEP_INTERVAL_MS = 600_000;

type Handlers = ServiceHandlers<typeof JobTrackerDefinition>;

/** What a JobTracker takes over. One with no journal has only an epoch. */
export interface Succession {
  readonly epoch: number;
  readonly past?: Past & { readonly ended: readonly EndedJob[] };
  readonly recorder?: FactRecorder;
  /** Resolves once all that was recorded is durable. Rejects if another JobTracker has taken over. */
  synced(): Promise<void>;
}

/** A JobTracker for as long as it is the one in charge. */
export class ActiveJobTracker {
  readonly #options: JobTrackerParts;
  readonly #epoch: number;
  readonly #parts: DriverParts;
  readonly #driver: Driver;

  constructor(options: JobTrackerParts, { epoch, past, recorder, synced }: Succession) {
    const { fileSystems, scheduler, settings, clock, log, historyFolder } = options;
    const state = new JobTrackerState(epoch, scheduler, settings, recorder);
    if (past) state.resume(past, clock.now());
    const folder =
      historyFolder === undefined ? undefined : new HistoryFolder(fileSystems.locate(historyFolder));
    const history = new History(folder, past?.ended ?? [], settings, log);
    this.#options = options;
    this.#epoch = epoch;
    this.#parts = { state, history, recorder, synced, fileSystems, clock, log };
    this.#driver = new Driver(this.#parts);
  }

  async serve(): Promise<{ close(): Promise<void> }> {
    const { transport, clock, settings, random } = this.#options;
    const [parts, driver, epoch] = [this.#parts, this.#driver, this.#epoch];
    const handlers = {
      ...clientHandlers(parts, driver, epoch, random),
      heartbeat: heartbeatHandler(parts, driver, epoch, settings.heartbeatIntervalMs),
    };
    const listener = await serve(
      transport,
      JOB_TRACKER_ADDRESS,
      JobTrackerDefinition,
      fenced(handlers, parts.synced),
    );
    driver.advance();
    const stopSweeping = every(clock, SWEEP_INTERVAL_MS, () => void this.#sweep());
    return {
      async close() {
        stopSweeping();
        await Promise.all([listener.close(), driver.close()]);
        parts.state.releaseScheduler();
      },
    };
  }

  setScheduler(scheduler: Scheduler): void {
    this.#parts.state.setScheduler(scheduler);
    this.#driver.advance();
  }

  setPlacement(settings: PlacementSettings): void {
    this.#parts.state.setPlacement(settings);
    this.#driver.advance();
  }

  async #sweep(): Promise<void> {
    const { fileSystems, stagingFolder, clock, log } = this.#options;
    const { state, synced } = this.#parts;
    if (stagingFolder === undefined) return;
    try {
      await synced();
      await sweepStaging(fileSystems.locate(stagingFolder), (jobId) => state.has(jobId), clock.now());
    } catch (error) {
      log.warn({}, `The staging folder was not swept: ${errorMessage(error)}`);
    }
  }
}

/** No answer, be it an error, leaves before what it rests on is durable, or after another has taken over. */
function fenced(handlers: Handlers, synced: () => Promise<void>): Handlers {
  const entries = Object.entries(handlers).map(([name, handle]) => [
    name,
    async (request: never): Promise<unknown> => {
      try {
        return await handle(request);
      } finally {
        await synced();
      }
    },
  ]);
  return Object.fromEntries(entries);
}

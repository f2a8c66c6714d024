import { execFile } from "node:child_process";
import { statfs } from "node:fs/promises";
import { type CancelTimer, type Clock, errorMessage, type Log } from "@tusker/rpc";
import { excerpt } from "../errors.js";

const MB = 1 << 20;
const DISK_INTERVAL_MS = 1000;

export interface HealthSettings {
  /** A program whose output has a line that starts with `ERROR` while the node should get no tasks. Empty: none. */
  readonly script: string;
  readonly scriptIntervalMs: number;
  readonly scriptTimeoutMs: number;
  /** With less room than this in its folder, a tracker gets no tasks. */
  readonly freeBytesMin: number;
}

export const DEFAULT_HEALTH_SETTINGS: HealthSettings = {
  script: "",
  scriptIntervalMs: 60_000,
  scriptTimeoutMs: 20_000,
  freeBytesMin: 100 * MB,
};

/** Resolves with what is wrong, or with an empty string. */
type Check = () => Promise<string>;

/** Checks now and then whether a node is fit for more tasks. */
export class HealthMonitor {
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #checks = new Map<Check, { complaint: string; cancel: CancelTimer }>();
  readonly #closed = new AbortController();

  private constructor(clock: Clock, log: Log) {
    this.#clock = clock;
    this.#log = log;
  }

  /** Resolves after the first checks, so that a sick node gets no task at all. */
  static async start(
    folder: string,
    settings: HealthSettings,
    clock: Clock,
    log: Log,
  ): Promise<HealthMonitor> {
    const monitor = new HealthMonitor(clock, log);
    const { signal } = monitor.#closed;
    await monitor.#repeat(() => checkDisk(folder, settings.freeBytesMin), DISK_INTERVAL_MS);
    if (settings.script) await monitor.#repeat(() => runScript(settings, signal), settings.scriptIntervalMs);
    return monitor;
  }

  /** Empty while the node is healthy. */
  complaints(): string {
    return [...this.#checks.values()].flatMap(({ complaint }) => complaint || []).join(" ");
  }

  close(): void {
    this.#closed.abort();
    for (const { cancel } of this.#checks.values()) cancel();
  }

  async #repeat(check: Check, intervalMs: number): Promise<void> {
    const complaint = await check().catch(errorMessage);
    if (this.#closed.signal.aborted) return;
    const before = this.#checks.get(check)?.complaint ?? "";
    if (complaint && complaint !== before) this.#log.warn({ complaint }, "This node takes no new tasks");
    if (before && !complaint) this.#log.info({ complaint: before }, "A complaint about this node is over");
    const cancel = this.#clock.after(intervalMs, () => void this.#repeat(check, intervalMs));
    this.#checks.set(check, { complaint, cancel });
  }
}

async function checkDisk(folder: string, freeBytesMin: number): Promise<string> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= freeBytesMin) return "";
  return `${folder} has under ${Math.ceil(freeBytesMin / MB)} MB free. Make room, or lower health.minFreeSpace.`;
}

/** As in Hadoop, the exit code does not count: a slip in a script must not stop a whole cluster. */
function runScript({ script, scriptTimeoutMs }: HealthSettings, signal: AbortSignal): Promise<string> {
  return new Promise((resolve) => {
    execFile(script, { timeout: scriptTimeoutMs, killSignal: "SIGKILL", signal }, (error, stdout) => {
      const complaint = /^ERROR.*/m.exec(stdout)?.[0];
      if (complaint) resolve(`The health script says: ${excerpt(complaint)}`);
      else if (error?.killed) resolve(`The health script did not end within ${scriptTimeoutMs / 1000} s.`);
      else if (typeof error?.code === "string")
        resolve(`The health script ${script} cannot run (${error.code}).`);
      else resolve("");
    });
  });
}

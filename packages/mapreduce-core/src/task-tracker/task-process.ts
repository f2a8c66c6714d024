import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { errorCode, FREE_BUFFERS_AT_ONCE } from "@tusker/rpc";
import type { FromTask, ToTask } from "../task/umbilical.js";
import { crashFailure } from "./crash.js";
import type { Outcome } from "./executor.js";
import { OutputCapture } from "./output-capture.js";

/** How task processes start. */
export interface TaskHost {
  /** A module that calls `runTaskEntry`. */
  readonly entry: URL | string;
  /** JSON for that call's `connect`. Never on a command line or in the environment. */
  readonly config?: unknown;
}

/** For a tracker that is the only one, and has only the local disk. */
export const LOCAL_TASK_HOST: TaskHost = { entry: new URL("../task/local-entry.js", import.meta.url) };

/** Asks glibc for huge pages: the sort buffer fills ten times as fast, and random access misses the TLB less. */
const TUNING_ENVIRONMENT = { GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" };

export interface TaskProcessOptions {
  readonly host: TaskHost;
  /** Where its output is kept until it is collected. */
  readonly folder: string;
  /** 0 leaves it to Node. */
  readonly heapMb?: number;
}

export type TaskEvent = Extract<FromTask, { kind: "progress" | "needMapOutputs" }>;

/** A child process for user code, which leads its own process group. */
export class TaskProcess {
  readonly output: OutputCapture;
  readonly #child: ChildProcess;
  /** Resolves with how the process ended. */
  readonly #ended: Promise<string>;
  #alive = true;
  #onMessage: ((message: FromTask) => void) | undefined;
  #onEnd: ((how: string) => void) | undefined;

  constructor({ host, folder, heapMb }: TaskProcessOptions) {
    this.output = new OutputCapture(folder);
    this.#child = fork(typeof host.entry === "string" ? host.entry : fileURLToPath(host.entry), {
      cwd: folder,
      detached: true,
      env: { ...TUNING_ENVIRONMENT, ...process.env },
      execArgv: [FREE_BUFFERS_AT_ONCE, ...(heapMb ? [`--max-old-space-size=${heapMb}`] : [])],
      stdio: ["ignore", this.output.descriptor, this.output.descriptor, "ipc"],
    });
    this.#ended = new Promise<string>((resolve) => {
      this.#child.on("exit", (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
      this.#child.on("error", (error) => resolve(`could not start (${error.message})`));
    }).then((how) => {
      this.#killGroup();
      this.#alive = false;
      this.#onEnd?.(how);
      return how;
    });
    this.#child.on("message", (message: FromTask) => {
      if (this.#onMessage) this.#onMessage(message);
      // Something that an earlier task left running has thrown.
      else if (message.kind === "failed") this.#killGroup();
    });
    this.send({ kind: "connect", hostConfig: host.config, parentPid: process.pid });
  }

  get alive(): boolean {
    return this.#alive;
  }

  send(message: ToTask): void {
    // A closed channel means an exit, which is reported by itself.
    this.#child.send(message, () => {});
  }

  async request<Result>(
    message: ToTask,
    onEvent: (event: TaskEvent) => void = () => {},
  ): Promise<Outcome<Result>> {
    try {
      return await new Promise((resolve) => {
        this.#onEnd = (how) => resolve({ failure: crashFailure({ cause: this.#causeOfDeath(how) }) });
        this.#onMessage = (reply) => {
          if (reply.kind === "done") resolve({ result: reply.result as Result });
          else if (reply.kind === "failed") resolve({ failure: reply.failure });
          else onEvent(reply);
        };
        if (this.#alive) this.send(message);
        else this.#ended.then(this.#onEnd);
      });
    } finally {
      this.#onMessage = undefined;
      this.#onEnd = undefined;
    }
  }

  /** Resolves once the process is gone. */
  async kill(): Promise<void> {
    this.#killGroup();
    await this.#ended;
  }

  async close(): Promise<void> {
    await this.kill();
    this.output.close();
  }

  #killGroup(): void {
    if (!this.#alive || this.#child.pid === undefined) return;
    try {
      process.kill(-this.#child.pid, "SIGKILL");
    } catch (error) {
      // The group is gone; macOS says EPERM if only zombies are left.
      if (errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM") throw error;
    }
  }

  #causeOfDeath(how: string): string {
    const tail = this.output.tail();
    if (tail.includes("heap out of memory")) {
      return "The task ran out of memory. Keep less in it, or raise task.heapSize.";
    }
    const lastWords = tail.split("\n").slice(-10).join("\n  ");
    return `The task's process ${how} before it had finished.${tail && `\n  ${lastWords}`}`;
  }
}

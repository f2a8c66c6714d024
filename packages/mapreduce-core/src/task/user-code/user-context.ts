import { JobError } from "../../errors.js";
import { FirstFailure } from "../../first-failure.js";
import type { Context, TaskIdentity } from "../../job/context.js";
import type { Key, Value } from "../../job/data.js";
import type { NamedOutput, OutputFile } from "../../job/outputs.js";
import type { Attempt } from "../attempt.js";
import { TaskFailure } from "../failure.js";
import { FurtherOutputs } from "../output/further-outputs.js";
import type { Reporter } from "../reporter.js";
import { StrayWork } from "./stray-work.js";

export interface PairSink {
  write(key: unknown, value: unknown): void;
  /** Throws for a key that `write` would refuse, although it would do as a value. */
  checkKey?(key: unknown): void;
}

export interface RecordPosition {
  file(): string;
  offset(): number;
}

const NO_RECORD: RecordPosition = { file: () => "", offset: () => 0 };

const LATE_EMIT =
  "emit was called after its task had ended. Await every promise that the job starts: " +
  "for instance, use for…of instead of forEach(async …).";

/** The `context` that a job's functions get. */
export class UserContext implements Context<Key, Value> {
  readonly params: Readonly<Record<string, string>>;
  readonly task: TaskIdentity;
  readonly #attempt: Attempt;
  readonly #reporter: Reporter;
  readonly #position: RecordPosition;
  readonly #further: FurtherOutputs;
  readonly #isInner: boolean;
  #sink: PairSink;

  /** A task with several contexts has an `outer` one, which runs its hooks and owns its files. */
  constructor(attempt: Attempt, sink: PairSink, position = NO_RECORD, outer?: UserContext) {
    this.params = attempt.manifest.params;
    this.task = attempt.order.task;
    this.#attempt = attempt;
    this.#reporter = attempt.reporter;
    this.#sink = attempt.guard?.stage?.inFrontOf(sink) ?? sink;
    this.#position = position;
    this.#further = outer ? outer.#further : new FurtherOutputs(attempt);
    this.#isInner = outer !== undefined;
  }

  readonly emit = (key: Key, value?: Value): void => {
    this.#sink.write(key, value);
    this.#reporter.tick();
  };

  readonly emitTo = (output: NamedOutput, key: Key, value?: Value): void => {
    this.#further.named(output).write(key, value);
    this.#reporter.tick();
  };

  readonly sideFile = (name: string): OutputFile => this.#further.sideFile(name);
  readonly status = (text: string): void => this.#reporter.setStatus(String(text));
  readonly progress = (): void => this.#reporter.progressed();

  readonly count = (group: string, name: string, by = 1): void => {
    this.#attempt.guard?.undoneCalls?.refuseTheirWork();
    this.#attempt.userCounters.add(group, name, by);
    this.#reporter.tick();
  };

  get file(): string {
    return this.#position.file();
  }

  get offset(): number {
    return this.#position.offset();
  }

  /** Runs `work` between the job's `setup` and `cleanup`. */
  async around(work: () => Promise<void>): Promise<void> {
    if (this.#isInner) return this.#refuseEmitsAfter(work);
    await this.#refuseEmitsAfter(async () => {
      await this.#further.load();
      await this.#runHook("setup");
      await work();
      await this.#runHook("cleanup");
    });
    this.#further.end();
  }

  async #refuseEmitsAfter(work: () => Promise<void>): Promise<void> {
    const strayWork = new StrayWork();
    await work();
    const lateEmit = new FirstFailure();
    this.#sink = {
      write() {
        throw lateEmit.keep(new JobError(LATE_EMIT));
      },
    };
    await strayWork.waitBriefly();
    lateEmit.rethrow();
  }

  async #runHook(name: "setup" | "cleanup"): Promise<void> {
    try {
      await this.#attempt.job[name]?.(this);
    } catch (error) {
      throw TaskFailure.of(error, { where: `in ${name}` });
    }
  }
}

/** Checked only once a function has returned something, so synchronous ones pay nothing. */
export function isThenable(result: unknown): result is PromiseLike<unknown> {
  return result !== undefined && typeof (result as PromiseLike<unknown> | null)?.then === "function";
}

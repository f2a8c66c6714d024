import { once } from "node:events";
import { chmodSync, statSync, writeFileSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { errorCode, errorMessage } from "@tusker/rpc";
import { JobError } from "../errors.js";
import { type LineBlock, lineBlocks } from "../formats/text/line-blocks.js";
import { Lines } from "../formats/text/lines.js";
import type { Reporter } from "../task/reporter.js";
import { type BytePairSink, type Feed, InputLines } from "./pairs.js";
import { gathered, spawnPiped } from "./pipes.js";
import type { ScriptLog } from "./script-log.js";
import { Separator } from "./separator.js";

const STDERR = 2;

export interface ScriptOptions {
  /** `mapper`, `combiner` or `reducer`. */
  readonly role: string;
  readonly command: readonly string[];
  readonly environment: NodeJS.ProcessEnv;
  /** Left out, the script gets only values. */
  readonly inputSeparator: string | undefined;
  readonly outputSeparator: string;
  readonly keyFields: number;
  readonly nonZeroExitFails: boolean;
  readonly lineBytesMax: number;
  readonly scratchFolder: string;
  readonly log: ScriptLog;
  readonly reporter: Pick<Reporter, "progressed">;
}

/**
 * Another program as a stage. Its three streams are served side by side, a batch at a time, so a slow
 * script holds the feed back and a slow sink holds the script back.
 */
export class Script {
  private readonly options: ScriptOptions;
  private readonly separator: Separator;
  private readonly name: string;

  constructor(options: ScriptOptions) {
    this.options = options;
    this.separator = new Separator(options.outputSeparator);
    this.name = `The ${options.role} \`${options.command.join(" ")}\``;
  }

  async run(feed: Feed, sink: BytePairSink): Promise<void> {
    const { command, environment, scratchFolder, nonZeroExitFails, log } = this.options;
    const [program, ...args] = command;
    const { child, stdin, stdout, stderr } = spawnPiped(locate(program!), args, environment, scratchFolder);
    // A script may stop reading whenever it likes: its exit code alone decides.
    stdin.on("error", () => {});
    child.on("exit", () => stdin.destroy());
    try {
      await once(child, "spawn").catch((error: unknown) => this.#refuseStart(error));
      const [[code, signal]] = await Promise.all([
        once(child, "exit"),
        this.#writeInput(feed, stdin),
        this.#readOutput(stdout, sink),
        this.#readLog(stderr),
      ]);
      if (code === 0 || (!signal && !nonZeroExitFails)) return;
      const how = signal ? `was ended by ${signal}` : `failed with code ${code}`;
      throw new JobError([`${this.name} ${how}.`, ...log.tail].join("\n  | "));
    } finally {
      child.kill("SIGKILL");
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
    }
  }

  async #writeInput(feed: Feed, stdin: Writable): Promise<void> {
    const lines = new InputLines(this.options.inputSeparator);
    for await (const _ of feed(lines)) {
      const error = await new Promise((settle) => stdin.write(lines.out.written(), settle));
      if (error || stdin.destroyed) break;
      lines.out.length = 0;
      this.options.reporter.progressed();
    }
    stdin.destroy();
  }

  async #readOutput(stdout: Readable, sink: BytePairSink): Promise<void> {
    const lines = new Lines();
    for await (const block of this.#blocksOf(stdout)) {
      if (block.isTooLong) {
        throw new JobError(
          `${this.name} wrote a line of more than ${this.options.lineBytesMax} bytes. ` +
            "End each record with a newline, or raise input.maxRecordSize.",
        );
      }
      lines.load(block, Infinity, undefined);
      this.splitLines(lines, sink);
      this.options.reporter.progressed();
    }
  }

  private splitLines(lines: Lines, sink: BytePairSink): void {
    const { separator } = this;
    const { keyFields } = this.options;
    while (lines.next()) {
      const { memory, start, end } = lines;
      const keyEnd = separator.find(memory, start, end, keyFields);
      sink.writePair(memory, start, keyEnd, memory, Math.min(end, keyEnd + separator.length), end);
    }
  }

  async #readLog(stderr: Readable): Promise<void> {
    const { log, reporter } = this.options;
    const lines = new Lines();
    for await (const block of this.#blocksOf(stderr)) {
      let forPeople = "";
      for (lines.load(block, Infinity, undefined); lines.next(); ) {
        const line = block.memory.bytes.toString("utf8", lines.start, lines.end);
        if (log.take(line)) forPeople += `${line}\n`;
      }
      writeFileSync(STDERR, forPeople);
      reporter.progressed();
    }
  }

  #blocksOf(stream: Readable): AsyncIterable<LineBlock> {
    const whole = { chunks: gathered(stream), firstOffset: 0, startsMidLine: false, endOffset: Infinity };
    return lineBlocks(whole, this.options.lineBytesMax);
  }

  #refuseStart(error: unknown): never {
    const program = this.options.command[0]!;
    if (errorCode(error) !== "ENOENT")
      throw new JobError(`${this.name} cannot start: ${errorMessage(error)}`);
    const reason = isFile(program)
      ? `the interpreter in the #! line of ${program} is missing. Check that line, and that it ends in LF, not CRLF`
      : `there is no ${program} in the task's folder or on its PATH. Ship it with -files, or install it on every node`;
    throw new JobError(`${this.name} cannot start: ${reason}.`);
  }
}

/** As in Hadoop, a shipped program comes before one on the PATH, and need not have been executable. */
function locate(program: string): string {
  if (isAbsolute(program) || !isFile(program)) return program;
  const { mode } = statSync(program);
  if ((mode & 0o100) === 0) chmodSync(program, mode | 0o111);
  return resolve(program);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

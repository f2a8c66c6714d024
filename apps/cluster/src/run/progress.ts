import type { JobStatus, PhaseStatus } from "@tusker/mapreduce-core";

const BAR_CELLS = 20;
const PLAIN_INTERVAL_MS = 2000;

/** Shows a job's progress: one live line on a terminal, otherwise a plain line now and then. */
export class ProgressDisplay {
  readonly #stream: NodeJS.WriteStream;
  #shown = "";
  #shownMs = performance.now();

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  update({ maps, reduces }: JobStatus): void {
    const { isTTY, columns } = this.#stream;
    const phases = Object.entries({ map: maps!, reduce: reduces! }).filter(([, { total }]) => total > 0);
    const line = phases
      .map(([name, phase]) => `${name} ${isTTY ? bar(phase) : ""}${percent(phase)}`)
      .join("  ");
    if (line === this.#shown || (!isTTY && performance.now() - this.#shownMs < PLAIN_INTERVAL_MS)) return;
    this.clear();
    this.#stream.write(isTTY ? line.slice(0, (columns || 80) - 1) : `${line}\n`);
    this.#shown = line;
    this.#shownMs = performance.now();
  }

  /** Writes something else to the stream without garbling the live line. */
  interject(bytes: Uint8Array): void {
    this.clear();
    this.#stream.write(bytes);
  }

  clear(): void {
    if (!this.#stream.isTTY || this.#shown === "") return;
    this.#stream.cursorTo(0);
    this.#stream.clearLine(0);
    this.#shown = "";
  }
}

function percent({ progress }: PhaseStatus): string {
  return `${Math.floor(100 * progress)}%`;
}

function bar({ progress }: PhaseStatus): string {
  return `${"█".repeat(Math.floor(BAR_CELLS * progress)).padEnd(BAR_CELLS, "░")} `;
}

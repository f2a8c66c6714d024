import type { TaskProgress } from "./umbilical.js";

const REPORT_INTERVAL_MS = 100;
const STRIDE_MAX = 64;
const STATUS_LENGTH_MAX = 1000;

/** Tells the tracker that a task is getting on. A task that stops calling this is taken to hang. */
export class Reporter {
  /** How far the task has come, from 0 to 1. */
  measure: () => number = () => 0;
  private status = "";
  private idle = false;
  private unreachableMaps: string[] = [];
  private readonly send: (progress: TaskProgress) => void;
  private checkedMs = Date.now();
  private reportedMs = this.checkedMs;
  private stride = 1;
  private countdown = 1;

  constructor(send: (progress: TaskProgress) => void) {
    this.send = send;
  }

  /** For each record. Reading the clock costs more than a fast record, so those are strided over. */
  tick(): void {
    if (--this.countdown <= 0) this.progressed();
  }

  progressed(): void {
    const now = Date.now();
    this.stride = now - this.checkedMs > 1 ? 1 : Math.min(STRIDE_MAX, this.stride + 1);
    this.countdown = this.stride;
    this.checkedMs = now;
    if (Math.abs(now - this.reportedMs) >= REPORT_INTERVAL_MS) this.report();
  }

  setStatus(text: string): void {
    this.status = text.slice(0, STATUS_LENGTH_MAX).toWellFormed();
    this.progressed();
  }

  setWaiting(idle: boolean, unreachableMaps: string[]): void {
    const changed = idle !== this.idle || unreachableMaps.join() !== this.unreachableMaps.join();
    this.idle = idle;
    this.unreachableMaps = unreachableMaps;
    if (changed) this.report();
  }

  private report(): void {
    const { status, idle, unreachableMaps } = this;
    this.reportedMs = Date.now();
    this.send({ progress: Math.min(1, this.measure()), status, idle, unreachableMaps });
  }
}

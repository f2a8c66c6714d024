import { buffer } from "node:stream/consumers";
import { type FileSystem, parseLocation } from "@tusker/filesystem";
import {
  type AttemptExecutor,
  type AttemptWatch,
  FetchPlan,
  JOB_FILES,
  type JobManifest,
  type JobTrackerClient,
  type Launch,
  type Outcome,
  type TaskResult,
} from "@tusker/mapreduce-core";
import { type ByteStreams, type Chunks, errorMessage, Waiters } from "@tusker/rpc";
import type { Process } from "./process.js";

/** Each winning attempt adds 1 to this counter. */
export const COMMITS = { group: "Model", name: "commits" };

const POLL_MS = 300;

export interface ModelTaskParts {
  readonly process: Process;
  readonly hdfs: FileSystem;
  readonly streams: ByteStreams;
  readonly jobTracker: JobTrackerClient;
}

/**
 * Stands for a tracker's task processes. Every job sorts the bytes of its input, through real HDFS reads and
 * writes and a shuffle. With the parameter `scatter`, each attempt of a map deals its bytes out differently.
 */
export class ModelTasks implements AttemptExecutor {
  readonly #parts: ModelTaskParts;
  /** By attempt: the bytes for each reducer. */
  readonly #outputs = new Map<string, { readonly jobId: string; readonly partitions: number[][] }>();

  constructor(parts: ModelTaskParts) {
    this.#parts = parts;
  }

  async *serveMapOutput(request: Uint8Array): Chunks {
    const [attemptId, reducer] = Buffer.from(request).toString().split(" ");
    const output = this.#outputs.get(attemptId!);
    if (!output) throw new Error(`${attemptId} is not here.`);
    yield Uint8Array.from(output.partitions[Number(reducer)]!);
  }

  run(launch: Launch, watch: AttemptWatch): Promise<Outcome<TaskResult>> {
    return new Promise((resolve) => {
      const fail = (error: unknown): void =>
        resolve({ failure: { message: errorMessage(error), culprit: "" } });
      const counters = [{ ...COMMITS, value: 1 }];
      watch.signal.addEventListener("abort", () => fail("Killed."));
      this.#work(launch, watch).then(
        (outputChecksum) => resolve({ result: { counters, outputChecksum, hotKeys: [] } }),
        fail,
      );
    });
  }

  async forgetJob(forgotten: string): Promise<void> {
    for (const [attemptId, { jobId }] of this.#outputs)
      if (jobId === forgotten) this.#outputs.delete(attemptId);
  }

  async forgetAll(): Promise<void> {
    this.#outputs.clear();
  }

  async #work(launch: Launch, watch: AttemptWatch): Promise<number> {
    const { dice } = this.#parts.process;
    const file = await this.#read(`${launch.job!.folder}/${JOB_FILES.manifest}`);
    const manifest = JSON.parse(file.toString()) as JobManifest;
    // Stragglers set off speculation, and so races between attempts.
    const durationMs = dice.chance(0.15) ? dice.between(2000, 8000) : dice.between(50, 1000);
    for (const progress of [0.3, 0.6, 0.9]) {
      await this.#wait(durationMs / 3, watch);
      watch.onProgress({ progress, status: "", idle: false, unreachableMaps: [] });
    }
    if (dice.chance(0.03)) throw new Error("The task's process crashed.");
    if (launch.kind === "map") return this.#map(launch, manifest, watch);
    await this.#commit(launch, await this.#shuffle(launch, manifest, watch), watch);
    return 0;
  }

  async #map(launch: Launch, { splits, params }: JobManifest, watch: AttemptWatch): Promise<number> {
    const { jobId, reducers } = launch.job!;
    const bytes: number[] = [];
    for (const { location, start, end } of splits[launch.index]!)
      bytes.push(...(await this.#read(location)).subarray(start, end));
    if (reducers === 0) return this.#commit(launch, bytes, watch).then(() => 0);
    const salt = params.scatter ? this.#parts.process.dice.between(1, 2 ** 20) : 1;
    const partitions = Array.from({ length: reducers }, (_, reducer) =>
      bytes.filter((byte) => (byte + salt) % reducers === reducer),
    );
    watch.signal.throwIfAborted();
    this.#outputs.set(launch.attemptId, { jobId, partitions });
    return salt;
  }

  async #shuffle({ job, index }: Launch, { splits }: JobManifest, watch: AttemptWatch): Promise<number[]> {
    const { jobTracker, streams, process } = this.#parts;
    const { signal } = watch;
    const plan = new FetchPlan(splits.length);
    const bytes: number[] = [];
    while (plan.fractionFetched() < 1) {
      const request = { jobId: job!.jobId, from: plan.announced };
      const reply = await jobTracker.mapOutputs(request, { signal }).catch(() => undefined);
      plan.announce(reply?.outputs.map((output) => ({ ...output, path: undefined })) ?? []);
      for (let source = plan.start(); source; source = plan.start()) {
        const { endpoint, attemptId, mapIndex } = source;
        try {
          bytes.push(
            ...(await buffer(streams.exchange(endpoint, Buffer.from(`${attemptId} ${index}`), { signal }))),
          );
          plan.succeeded(source);
        } catch {
          process.clock.after(plan.failed(source), () => plan.retry(mapIndex));
        }
      }
      const unreachableMaps = plan.unreachable(splits.length);
      watch.onProgress({ progress: 0.9, status: "", idle: unreachableMaps.length === 0, unreachableMaps });
      await this.#wait(POLL_MS, watch);
    }
    return bytes;
  }

  async #commit({ job, attemptId, index }: Launch, bytes: number[], watch: AttemptWatch): Promise<void> {
    const { hdfs } = this.#parts;
    const { output, jobId, overwrite } = job!;
    const folder = hdfs
      .committer({ path: parseLocation(output).path, jobId, overwrite })
      .attemptFolder(attemptId);
    watch.signal.throwIfAborted();
    await hdfs.write(`${folder}/part-r-${String(index).padStart(5, "0")}`, [Uint8Array.from(bytes).sort()]);
  }

  #read(location: string): Promise<Buffer> {
    return buffer(this.#parts.hdfs.read(parseLocation(location).path));
  }

  async #wait(durationMs: number, { signal }: AttemptWatch): Promise<void> {
    await new Waiters(this.#parts.process.clock).wait(durationMs, signal);
    signal.throwIfAborted();
  }
}

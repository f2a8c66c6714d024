/**
 * The job that runs before one in total order. Its maps run the job's own `map`, and pass on a sample
 * of the keys; its one reducer gets them in the job's order, and writes the boundaries between parts.
 */
import type { Key } from "../job/data.js";
import type { Job } from "../job/define-job.js";
import { ByteWriter } from "../records/byte-writer.js";
import { encodeKey } from "../records/key-parts.js";
import { readKey } from "../records/keys.js";
import { type AnyContext, divertedMap, type Emit, withEmit } from "../task/user-code/with-emit.js";
import { keyOrderOf } from "./job-order.js";
import { scramble } from "./scramble.js";

export interface Sampling {
  /** How many parts the job itself will have. */
  readonly parts: number;
  readonly keysPerMap: number;
}

/** A key, and how many of the job's pairs it stands for. */
export type WeightedKey = readonly [key: Key, weight: number];

/** For one task. */
export function samplingJob(job: Job, { parts, keysPerMap }: Sampling): Job {
  const { combine: _, output: __, ...kept } = job;
  const reservoir = new Reservoir(keysPerMap);
  const sorted: WeightedKey[] = [];
  const divert = (context: AnyContext): AnyContext =>
    withEmit(context, context.task.kind === "map" ? reservoir.offer : () => {});
  return {
    ...kept,
    setup: (context) => job.setup?.(divert(context)),
    map: divertedMap(job.map, () => reservoir.offer),
    reduce(key, weights) {
      sorted.push([key, [...(weights as Iterable<number>)].reduce((a, b) => a + b)]);
    },
    async cleanup(context) {
      await job.cleanup?.(divert(context));
      if (context.task.kind === "map") reservoir.emitAll(context.emit);
      else for (const key of evenBoundaries(sorted, parts)) context.emit(encode(key, job).toString("hex"));
    },
  };
}

/** The keys at which the parts after the first start. What a heavy key leaves is shared evenly by the rest. */
export function evenBoundaries(sorted: readonly WeightedKey[], parts: number): Key[] {
  const boundaries: Key[] = [];
  let unassigned = sorted.reduce((sum, [, weight]) => sum + weight, 0);
  let filled = 0;
  for (const [key, weight] of sorted) {
    const partsLeft = parts - boundaries.length;
    if (filled > 0 && partsLeft > 1 && filled + weight / 2 > unassigned / partsLeft) {
      boundaries.push(key);
      unassigned -= filled;
      filled = 0;
    }
    filled += weight;
  }
  return boundaries;
}

function encode(key: Key, job: Job): Buffer {
  const out = new ByteWriter();
  encodeKey(out, key, keyOrderOf(job).descending);
  return out.written();
}

/** Keeps up to `size` of the keys that it is offered, each with the same chance. */
class Reservoir {
  readonly #size: number;
  readonly #keys: Key[] = [];
  readonly #copy = new ByteWriter();
  #offered = 0;

  constructor(size: number) {
    this.#size = size;
  }

  readonly offer = (key: Key): void => {
    const offered = this.#offered;
    const place = offered < this.#size ? offered : Math.floor(scramble(offered) * (offered + 1));
    if (place < this.#size) {
      // `map` may change its key afterwards.
      encodeKey(this.#copy, key);
      this.#keys[place] = readKey(this.#copy.memory, 0, this.#copy.length);
    }
    this.#offered++;
  };

  emitAll(emit: Emit): void {
    for (const key of this.#keys) emit(key, this.#offered / this.#keys.length);
  }
}

/** A join as an ordinary job: maps tag each value with its input, and `reduce` sorts them out again. */
import { JobError } from "../errors.js";
import type { Value } from "../job/data.js";
import type { Job } from "../job/define-job.js";
import type { JoinRules } from "../job/define-join.js";
import { divertedMap, withEmit } from "../task/user-code/with-emit.js";

type Tagged = readonly [side: number, value: Value];

export function taggingMap(map: Job["map"], side: number): NonNullable<Job["map"]> {
  return divertedMap(map, (emit) => (key, value) => emit(key, [side, value] satisfies Tagged));
}

/** Relies on the streamed input being read last, so that its values follow all others. */
export function cogroup(
  names: readonly string[],
  { type, stream, reduce }: JoinRules,
): NonNullable<Job["reduce"]> {
  const streamedSide = stream === undefined ? -1 : names.indexOf(stream);
  const requiredSides = { inner: names.length, left: 1, outer: 0 }[type];
  return (key, values, context) => {
    const tagged = values[Symbol.iterator]() as Iterator<Tagged>;
    const held = names.map((): Value[] => []);
    let step = tagged.next();
    for (; !step.done && step.value[0] !== streamedSide; step = tagged.next()) {
      held[step.value[0]]!.push(step.value[1]);
    }
    const sides: Record<string, Iterable<Value>> = {};
    for (let side = 0; side < names.length; side++) {
      const name = names[side]!;
      const isStreamed = side === streamedSide && !step.done;
      if (side < requiredSides && !isStreamed && held[side]!.length === 0) return undefined;
      sides[name] = isStreamed ? new StreamedSide(name, step.value, tagged) : held[side]!;
    }
    return reduce(key, sides, context);
  };
}

/** A pair from `setup` or `cleanup` would belong to no input. */
export function withoutEmit(hook: Job["setup"]): NonNullable<Job["setup"]> {
  return (context) =>
    hook?.(
      withEmit(context, () => {
        throw new JobError(
          "A join's setup and cleanup cannot emit. Emit from an input's map, or from reduce.",
        );
      }),
    );
}

class StreamedSide implements Iterable<Value> {
  readonly #name: string;
  readonly #rest: Iterator<Tagged>;
  #first: Tagged | undefined;

  constructor(name: string, first: Tagged, rest: Iterator<Tagged>) {
    this.#name = name;
    this.#first = first;
    this.#rest = rest;
  }

  /** Jobs are not type-checked, and `undefined` would quietly be written as no value. */
  get length(): never {
    throw new JobError(
      `The input "${this.#name}" is streamed, so its values have no length. Count them in a loop.`,
    );
  }

  *[Symbol.iterator](): Iterator<Value> {
    const first = this.#first;
    if (!first) {
      throw new JobError(
        `The input "${this.#name}" is streamed, so a key's values can be read only once. Make theirs the outer loop.`,
      );
    }
    this.#first = undefined;
    yield first[1];
    for (let step = this.#rest.next(); !step.done; step = this.#rest.next()) yield step.value[1];
  }
}

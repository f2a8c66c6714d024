import type { Context } from "../../job/context.js";
import type { Key, Value } from "../../job/data.js";
import type { Job } from "../../job/define-job.js";

export type AnyContext = Context<Key, Value>;
export type Emit = AnyContext["emit"];

/** The `map` of a job that has none. */
export function emitAsItIs(record: unknown, { emit }: AnyContext): void {
  if (Array.isArray(record) && record.length === 2) emit(record[0], record[1]);
  else emit(record as Key);
}

/** A proxy, because a copy would keep the `file` and `offset` of the moment. */
export function withEmit(context: AnyContext, emit: Emit): AnyContext {
  return new Proxy(context, { get: (_, name) => (name === "emit" ? emit : Reflect.get(context, name)) });
}

/** A `map` for one task, whose emits go to what `divert` makes of the task's own `emit`. */
export function divertedMap(
  map: Job["map"] = emitAsItIs,
  divert: (emit: Emit) => Emit,
): NonNullable<Job["map"]> {
  let diverted: AnyContext | undefined;
  return (record, context) => {
    diverted ??= withEmit(context, divert(context.emit));
    return map(record, diverted);
  };
}

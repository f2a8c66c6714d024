/** A job's own `partition` and `compare`, as the engine calls them: on bytes, and with their answers checked. */
import { inspect } from "node:util";
import { excerpt, JobError } from "../errors.js";
import { FirstFailure } from "../first-failure.js";
import type { Key } from "../job/data.js";
import type { Comparer, Partitioner } from "../records/key-order.js";
import { leadingPartsEnd } from "../records/key-parts.js";
import { readKey } from "../records/keys.js";
import { atKey, TaskFailure } from "../task/failure.js";

type Compare = (a: Key, b: Key) => number;

export function userPartitioner(partition: (key: Key, reducers: number) => number): Partitioner {
  return (keys, start, end, reducers) => {
    try {
      const part = partition(readKey(keys, start, end), reducers);
      if (Number.isInteger(part) && part >= 0 && part < reducers) return part;
      throw new JobError(
        `partition returned ${excerpt(inspect(part))}. Return a whole number from 0 to ${reducers - 1}.`,
      );
    } catch (error) {
      throw TaskFailure.of(error, atKey("partition", readKey(keys, start, end)));
    }
  };
}

/** Orders keys. Those of a group stay together whatever `compare` says, since they go to one call of `reduce`. */
export function keyComparer(compare: Compare, groupBy: number | undefined): Comparer {
  return comparerOf(checked(compare), groupBy, checked(compare));
}

/** Orders groups: the keys of one are all equal. */
export function groupComparer(compare: Compare, groupBy: number | undefined): Comparer {
  return comparerOf(checked(compare), groupBy, () => 0);
}

interface GroupedKey {
  readonly key: Key;
  /** The bytes of its leading parts, in a form that `<` compares. */
  readonly group: string;
}

function comparerOf(compare: Compare, parts: number | undefined, withinGroup: Compare): Comparer {
  if (!parts) return { decode: readKey, compare } satisfies Comparer<Key>;
  return {
    decode: (keys, start, end): GroupedKey => ({
      key: readKey(keys, start, end),
      group: keys.bytes.toString("latin1", start, leadingPartsEnd(keys, start, end, parts)),
    }),
    compare(a: GroupedKey, b: GroupedKey) {
      if (a.group === b.group) return withinGroup(a.key, b.key);
      return compare(a.key, withRestOf(a.key, b.key, parts)) || (a.group < b.group ? -1 : 1);
    },
  };
}

/** With their other parts alike, two keys compare as their groups do. */
function withRestOf(donor: Key, key: Key, parts: number): Key {
  if (!Array.isArray(donor) || !Array.isArray(key) || key.length < parts) return key;
  return key.slice(0, parts).concat(donor.slice(parts));
}

function checked(compare: Compare): Compare {
  // A `reduce` may catch what its values throw, and the merge cannot go on from a broken comparison.
  const failure = new FirstFailure();
  return (a, b) => {
    failure.rethrow();
    try {
      const order = compare(a, b);
      if (typeof order === "number" && !Number.isNaN(order)) return order;
      throw new JobError(
        `compare returned ${excerpt(inspect(order))}. Return a number: below 0 if the first key comes first, ` +
          "above 0 if it comes last, and 0 if the two are one key.",
      );
    } catch (error) {
      throw failure.keep(TaskFailure.of(error, atKey("compare", a)));
    }
  };
}

import { errorCode } from "@tusker/rpc";
import { ETCD_OUT_OF_RANGE, type Members } from "./members.js";

/** From `key` up to but not including `end`. Without `end`, one key. */
export interface Keys {
  readonly key: string;
  readonly end?: string;
}

export type Operation = Readonly<Record<string, object>>;

export interface KeyValue {
  readonly key: string;
  readonly value: Buffer;
}

export interface Transaction {
  /** Holds if the key has that value, or given none, is absent. */
  readonly condition?: { readonly key: string; readonly value: string | undefined };
  readonly success: readonly Operation[];
  readonly failure?: readonly Operation[];
}

export interface Outcome {
  readonly succeeded: boolean;
  readonly revision: string;
  /** For each operation that ran, what it read. */
  readonly found: readonly (readonly KeyValue[])[];
}

/** The gateway leaves out whatever is false or empty. */
interface TransactionReply {
  readonly header: { readonly revision: string };
  readonly succeeded?: boolean;
  readonly responses?: readonly { response_range?: { kvs?: { key: string; value?: string }[] } }[];
}

export function get(keys: Keys, limit = 0): Operation {
  return { request_range: { ...range(keys), limit } };
}

export function put(key: string, value: string | Uint8Array): Operation {
  return { request_put: { key: base64(key), value: base64(value) } };
}

export function remove(keys: Keys): Operation {
  return { request_delete_range: range(keys) };
}

/** Linearizable, even if it only reads. */
export async function transact(
  members: Members,
  { condition, success, failure }: Transaction,
): Promise<Outcome> {
  const compare = condition ? [comparison(condition.key, condition.value)] : [];
  const reply = await members.call<TransactionReply>("kv/txn", { compare, success, failure });
  const found = (reply.responses ?? []).map(({ response_range }) =>
    (response_range?.kvs ?? []).map(({ key, value = "" }) => ({
      key: Buffer.from(key, "base64").toString(),
      value: Buffer.from(value, "base64"),
    })),
  );
  return { succeeded: reply.succeeded ?? false, revision: reply.header.revision, found };
}

/** Frees the space of all that was deleted or overwritten up to `revision`. */
export async function compact(members: Members, revision: string): Promise<void> {
  try {
    await members.call("kv/compaction", { revision });
  } catch (error) {
    // Another has compacted that far already.
    if (errorCode(error) !== ETCD_OUT_OF_RANGE) throw error;
  }
}

function comparison(key: string, value: string | undefined): object {
  const expected =
    value === undefined ? { target: "VERSION", version: 0 } : { target: "VALUE", value: base64(value) };
  return { key: base64(key), result: "EQUAL", ...expected };
}

function range({ key, end = "" }: Keys): object {
  return { key: base64(key), range_end: base64(end) };
}

function base64(value: string | Uint8Array): string {
  return Buffer.from(value).toString("base64");
}

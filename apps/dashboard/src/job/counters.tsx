import type { VNode } from "preact";
import type { Counter, HotKey } from "#api";
import { bytes, duration, number, percent } from "../format.js";
import { Meter } from "../parts/figures.js";
import { Card } from "../parts/layout.js";
import { type Column, Table } from "../parts/table.js";

const HOT_KEY_COLUMNS: readonly Column<HotKey>[] = [
  ["Key", ({ key }) => <code>{key}</code>, "wide"],
  ["Reducer", ({ reducer }) => reducer, "figure"],
  [
    "Of its values",
    ({ values, reducerValues }) => (
      <Meter fraction={values / reducerValues} tone="warn">
        {percent(values / reducerValues)}
      </Meter>
    ),
  ],
  ["Values", ({ values }) => number(values), "figure"],
  ["Size", (key) => bytes(key.bytes), "figure"],
  ["Time", ({ millis }) => duration(millis), "figure"],
];

export function HotKeys({ keys }: { readonly keys: readonly HotKey[] }): VNode | null {
  if (keys.length === 0) return null;
  return (
    <Card title="Hot keys" aside="To spread one, add combine, or divide the key.">
      <Table rows={keys} columns={HOT_KEY_COLUMNS} keyOf={({ reducer, key }) => `${reducer} ${key}`} />
    </Card>
  );
}

export function Counters({ counters }: { readonly counters: readonly Counter[] }): VNode | null {
  if (counters.length === 0) return null;
  return (
    <Card title="Counters">
      <div class="counters">
        {Array.from(
          Map.groupBy(counters, ({ group }) => group),
          ([group, members]) => (
            <section key={group}>
              <h3>{group}</h3>
              <dl>
                {members.map(({ name, label, value }) => (
                  <div key={name}>
                    <dt>{label}</dt>
                    <dd>{number(value)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ),
        )}
      </div>
    </Card>
  );
}

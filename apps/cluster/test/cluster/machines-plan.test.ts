import { expect, test } from "vitest";
import { parseMachine } from "../../src/cluster/machines/machine.js";
import {
  describeFor,
  ownDaemons,
  planCluster,
  withConfig,
  withWorkers,
} from "../../src/cluster/machines/plan.js";

test.each([
  ["M1.example.com", { name: "m1.example.com", host: "m1.example.com", port: 7400 }],
  ["a=192.0.2.1:9000", { name: "a", host: "192.0.2.1", port: 9000 }],
  ["a=[2001:db8::1]", { name: "a", host: "2001:db8::1", port: 7400 }],
])("%s names a machine", (text, machine) => {
  expect(parseMachine(text)).toEqual(machine);
});

test.each(["", "a=", "../a=b", "a b", "a=0.0.0.0", "a:80", "a:65530", "[::1]", "a=1.2.3.999"])(
  "%j does not",
  (text) => {
    expect(() => parseMachine(text)).toThrow(/does not name a machine/);
  },
);

test("a plan that cannot work is refused", () => {
  const cluster = withWorkers(planCluster(["m"], undefined), ["w"]);
  expect(() => planCluster(["a", "b"], undefined)).toThrow(/one --master, or 3/);
  expect(() => withWorkers(cluster, ["w=other"])).toThrow(/called w already/);
  expect(() => withWorkers(cluster, ["m=other"])).toThrow(/called m already/);
  expect(() => withWorkers(cluster, ["x=w:7407"])).toThrow(/same ports/);
  expect(() => withConfig(cluster, { webhdfs: { anonymous: "read" } })).toThrow(/whole network/);
});

test("each machine runs the daemons of its roles", () => {
  const cluster = withWorkers(planCluster(["a", "b", "c=third"], undefined), ["c", "d"]);
  const rolesOf = (machine) =>
    ownDaemons(describeFor(cluster, machine), "/r")
      .map(({ role }) => role)
      .join(" ");
  expect([cluster.masters![1], ...cluster.workers!].map(rolesOf)).toEqual([
    "nats etcd namenode jobtracker webhdfs dashboard",
    "nats etcd webhdfs dashboard datanode tasktracker",
    "datanode tasktracker",
  ]);
});

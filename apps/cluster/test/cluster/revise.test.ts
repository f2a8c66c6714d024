import { expect, test } from "vitest";
import { revise } from "../../src/cluster/revise.js";

const before = { nodes: 4, racks: 2, servers: [], config: { hdfs: { replication: 2 } } };
const config = { hdfs: { blockSize: 1024 }, params: {} };

test("-D adds to a stopped cluster's settings, and a file replaces them", () => {
  expect(revise(before, { config, replacesConfig: false }, false).config).toEqual({
    hdfs: { replication: 2, blockSize: 1024 },
  });
  expect(revise(before, { config, replacesConfig: true }, false).config).toEqual({
    hdfs: { blockSize: 1024 },
  });
});

test("a running cluster may grow, and may be told the settings that it has", () => {
  const wishes = { nodes: 5, config: { ...before.config, params: {} }, replacesConfig: true };
  expect(revise(before, wishes, true)).toEqual({ ...before, nodes: 5 });
});

test("a rack needs a node", () => {
  expect(() => revise(undefined, { nodes: 1, racks: 2, config: {}, replacesConfig: false }, false)).toThrow(
    /cannot fill/,
  );
});

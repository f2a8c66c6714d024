import { expect, test } from "vitest";
import { useCluster } from "../cluster/support.js";

const cluster = useCluster("--nodes", "2", "--racks", "1");
const LINES = Array.from({ length: 30_000 }, (_, i) => `key${(i * 7919) % 30_000}\t${i}\n`);

test("on a cluster, a script is shipped, and one split may take all of a file's blocks", async () => {
  cluster.write("in", LINES.join(""));
  cluster.write("map.sh", 'cat; printf "~%s\\t%s\\n" "$map_input_file" "$map_input_start"');
  await cluster.tusker("fs", "-D", "dfs.blocksize=128k", "-put", "in", "/in");
  await cluster.tusker(
    ...[
      "streaming",
      "-input",
      "/in",
      "-output",
      "counts",
      "-file",
      "map.sh",
      "-mapper",
      "map.sh",
      "-reducer",
      "cat",
    ],
    ...["-D", "mapred.min.split.size=1000000000"],
  );
  const expected = `${LINES.toSorted().join("")}~hdfs:///in\t0\n`;
  expect(await cluster.tusker("fs", "-cat", "counts/part-00000")).toBe(expected);
});

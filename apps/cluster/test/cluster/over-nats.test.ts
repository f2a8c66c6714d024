import { expect, test } from "vitest";
import { example } from "../run/project.js";
import { isLinux, listeningSockets } from "./linux.js";
import { useCluster } from "./support.js";

const cluster = useCluster("--nodes", "2", "-D", "shuffle.transport=nats", "-D", "hdfs.transport=nats");

test("5 MB records are stored and shuffled under NATS's 1 MB limit on messages", async () => {
  const lines = [..."dcba"].map((key) => `${key}\t${key.repeat(5_000_000)}\n`);
  cluster.write("large", lines.join(""));
  await cluster.tusker("fs", "-put", "large", "/");
  const sorted = await cluster.tusker(
    "run",
    example("sort.ts"),
    "hdfs:///large",
    "--split-size",
    "5MB",
    "--reducers",
    "2",
  );
  expect(sorted === lines.toReversed().join("")).toBe(true);

  const [{ jobId }] = await cluster.json("job", "list");
  const attempts: { node: string }[] = await cluster.json("job", "logs", jobId);
  expect(new Set(attempts.map(({ node }) => node)).size).toBe(2);
});

test.runIf(isLinux)("no master or worker has a port", async () => {
  const listening = (await cluster.daemons()).filter(({ pid }) => listeningSockets(pid!).length > 0);
  expect(listening.map(({ role }) => role).sort()).toEqual(["dashboard", "nats", "webhdfs"]);
});

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Hadoop's variables.
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { expandVariables } from "../src/config/hadoop-rules.js";
import { loadConfig } from "../src/config/load.js";
import { project } from "./run/project.js";

const property = (name: string, value: string, rest = "") =>
  `<property><name>${name}</name><value>${value}</value>${rest}</property>`;
const site = (...elements: string[]) => `<configuration>\n${elements.join("\n")}\n</configuration>`;
const FINAL = "<final>true</final>";

async function load(files: Record<string, string>, paths: string[], ...D: string[]) {
  const { cwd } = project(files);
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const config = await loadConfig({ config: paths.map((path) => join(cwd, path)), D });
  return { ...config, warnings: stderr.mock.calls.join("") };
}

test("a folder's site files are read, core-site.xml first, and what means nothing is reported", async () => {
  const { job, hdfs, warnings } = await load(
    {
      "conf/core-site.xml": site(property("io.sort.mb", "10"), property("ha.zookeeper.quorum", "zk")),
      "conf/a-site.xml": site(
        property("mapreduce.task.io.sort.mb", "\n  20\n"),
        property("io.sort.factor", ""),
      ),
      "conf/hdfs-site.xml": site('<property name="dfs.blocksize" value="64m"/>'),
      "conf/hadoop-policy.xml": "not read",
    },
    ["conf"],
  );
  expect({ job, hdfs }).toEqual({ job: { sortBufferBytes: 20 << 20 }, hdfs: { blockSize: 64 << 20 } });
  expect(warnings).toContain("no effect here: ha.zookeeper.quorum\n");
});

test("a final property holds against a later file, under any name, but not against -D", async () => {
  const files = {
    "a.xml": site(property("mapred.reduce.tasks", "2", FINAL), property("io.sort.factor", "5", FINAL)),
    "b.xml": site(property("mapreduce.job.reduces", "3")),
  };
  const { job, warnings } = await load(files, ["a.xml", "b.xml"], "io.sort.factor=7");
  expect(job).toEqual({ reducers: 2, mergeFactor: 7 });
  expect(warnings).toMatch(/b\.xml: mapreduce\.job\.reduces has no effect, since .*a\.xml makes it final/);
});

test("a variable takes its last value, from any file or from -D", async () => {
  const files = {
    "a.xml": site(
      property("mapred.job.name", "${team}-${mapreduce.job.queuename}-${none}"),
      property("team", "x"),
    ),
    "b.xml": site(property("team", "${dept}"), property("dept", "ads")),
  };
  const { job } = await load(files, ["a.xml", "b.xml"], "mapred.job.queue.name=night");
  expect(job?.name).toBe("ads-night-${none}");
});

test("environment variables have a shell's defaults, and a job's own params are left alone", () => {
  const value = "${env.A} ${env.EMPTY:-b} ${env.EMPTY-c} ${env.UNSET-d} ${env.UNSET}";
  const assignments = ["mapred.job.name", "template"].map((name) => ({ name, value, origin: "-D" }));
  expect(expandVariables(assignments, { A: "a", EMPTY: "" }).map((each) => each.value)).toEqual([
    "a b  d ${env.UNSET}",
    value,
  ]);
});

test("an included file is read in place, and a missing one gives way to its fallback", async () => {
  const fallback = `<xi:fallback>${property("io.sort.factor", "5")}</xi:fallback>`;
  const files = {
    "c/a.xml": site('<xi:include href="b.xml"/>', `<xi:include href="gone.xml">${fallback}</xi:include>`),
    "c/b.xml": site(property("mapred.reduce.tasks", "2")),
  };
  expect((await load(files, ["c/a.xml"])).job).toEqual({ reducers: 2, mergeFactor: 5 });
});

test("tusker fs reads a file that -conf names, before its command", async () => {
  const { command } = project({ "a.xml": site(property("fs.trash.interval", "1")) });
  expect(await command("fs", "-conf", "a.xml", "-test", "-e", "a.xml")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("fs.trash.interval"),
  });
});

test.each([
  [
    "a bad value",
    site(property("io.sort.factor", "many")),
    /a\.xml: io\.sort\.factor must be a whole number/,
  ],
  ["a misspelt name", site(property("mapred.reduce.task", "1")), /Did you mean mapred\.reduce\.tasks\?/],
  ["a misspelt element", site("<propety/>"), /a\.xml .* Line 2: expected <property>, not <propety>/],
  [
    "a cycle of variables",
    site(property("a", "${b}"), property("b", "${c}"), property("c", "${b}")),
    /each other/,
  ],
  ["a cycle of includes", site('<xi:include href="a.xml"/>'), /includes itself/],
  [
    "an include too many",
    site('<xi:include href="gone.xml"><xi:fallback/></xi:include>'.repeat(101)),
    /limit of 100/,
  ],
  ["a file of too many bytes", " ".repeat(9 << 20), /limit of 8 MB/],
])("%s is refused", async (_, text, message) => {
  await expect(load({ "a.xml": text }, ["a.xml"])).rejects.toThrow(message);
});

test("a property that only Streaming obeys is reported as having no effect on other jobs", async () => {
  const { warnings } = await load({}, [], "mapreduce.output.textoutputformat.separator=,");
  expect(warnings).toContain("no effect here: mapreduce.output.textoutputformat.separator\n");
});

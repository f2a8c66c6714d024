import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../run/project.js";

const LIB = "org.apache.hadoop.mapred.lib";
const TEXT = Array.from({ length: 4000 }, (_, i) => `w${i % 97} é${i % 13} w${(i * i) % 1009}\n`).join("");
const PYTHON = {
  "map.py":
    "#!/usr/bin/env python3\nimport sys\nfor word in sys.stdin.buffer.read().split(): sys.stdout.buffer.write(word + b'\\t1\\n')\n",
  "sum.py": `import itertools, sys
for word, pairs in itertools.groupby((line.split(b'\\t') for line in sys.stdin.buffer), lambda pair: pair[0]):
    sys.stdout.buffer.write(b'%s\\t%d\\n' % (word, sum(int(pair[1]) for pair in pairs)))
`,
};

/** `stream` reads `in` and writes `out`, and gives the part files as Latin-1. */
function streaming(files: Record<string, string | Uint8Array>) {
  const user = project(files);
  const attempt = (...args: string[]) => user.command("streaming", "-input", "in", "-output", "out", ...args);
  async function stream(...args: string[]) {
    const result = await attempt(...args);
    expect(result.code, result.stderr).toBe(0);
    const names = user.list("out").filter((name) => name.startsWith("part-"));
    return { ...result, parts: names.map((name) => readFileSync(join(user.cwd, "out", name), "latin1")) };
  }
  return { ...user, attempt, stream };
}

const define = (...properties: string[]) => properties.flatMap((property) => ["-D", property]);

test("a Python job equals map | sort | reduce, through several maps, spills and a combiner", async ({
  skip,
}) => {
  const { stream, shell, read, list, leftovers } = streaming({ ...PYTHON, in: TEXT });
  skip((await shell("python3 -V")).code !== 0, "there is no python3");
  const { stdout } = await stream(
    ...[
      "-files",
      "map.py,sum.py",
      "-mapper",
      "map.py",
      "-combiner",
      "python3 sum.py",
      "-reducer",
      "python3 sum.py",
    ],
    ...define("mapreduce.job.maps=2", "sort.bufferSize=32KB"),
    "--json",
  );
  expect(list("out")).toEqual(["_SUCCESS", "part-00000"]);
  expect(read("out/part-00000")).toBe(
    (await shell("python3 map.py < in | LC_ALL=C sort | python3 sum.py")).stdout,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    maps: { total: 2 },
    counters: expect.arrayContaining([
      expect.objectContaining({ name: "COMBINE_INPUT_RECORDS", value: 12_000 }),
    ]),
  });
  expect(leftovers()).toEqual([]);
});

test("a shell job equals the pipe, with scripts that ship themselves", async () => {
  const { stream, shell, read } = streaming({
    in: TEXT,
    "map.sh": "tr ' ' '\\n'",
    "reduce.sh": `cut -f1 | uniq -c | awk '{ print $2 "\\t" $1 }'`,
  });
  await stream("-mapper", "sh map.sh", "-reducer", "./reduce.sh");
  expect(read("out/part-00000")).toBe((await shell("sh map.sh < in | LC_ALL=C sort | sh reduce.sh")).stdout);
});

test("bytes that are not UTF-8 pass intact, and stay different keys", async () => {
  const { stream } = streaming({ in: Buffer.from("\xff\xfe\r\nc\xe9\nc\xe8\nc\xe9", "latin1") });
  expect((await stream("-mapper", "cat", "-reducer", "uniq")).parts).toEqual([
    "c\xe8\t\nc\xe9\t\n\xff\xfe\t\n",
  ]);
});

test.each([
  [[], "-2 1.5 10 9 "],
  [
    define(
      `mapred.output.key.comparator.class=${LIB}.KeyFieldBasedComparator`,
      "mapred.text.key.comparator.options=-n",
    ),
    "-2 1.5 9 10 ",
  ],
])("numbers sort by their bytes unless -n is given (%#)", async (flags, order) => {
  const { parts } = await streaming({ in: "10\n9\n-2\n1.5\n" }).stream("-mapper", "cat", ...flags);
  expect(parts[0]!.replaceAll("\t\n", " ")).toBe(order);
});

test("key fields give a secondary sort, and each separator is its own", async () => {
  const { parts } = await streaming({ in: "b.9.x\na.9.y\nb.10.z\na.10.w.w\n" }).stream(
    ...[
      "-mapper",
      "cat",
      "-reducer",
      "cat",
      "-numReduceTasks",
      "2",
      "-partitioner",
      `${LIB}.KeyFieldBasedPartitioner`,
    ],
    ...define(
      "stream.map.output.field.separator=.",
      "stream.num.map.output.key.fields=2",
      "map.output.key.field.separator=.",
      "num.key.fields.for.partition=1",
      "mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator",
      "mapreduce.partition.keycomparator.options=-k1,1 -k2,2nr",
      "stream.reduce.input.field.separator=::",
      "stream.reduce.output.field.separator=::",
      "mapreduce.output.textoutputformat.separator=,",
    ),
  );
  expect(parts).toEqual(["b.10,z\nb.9,x\n", "a.10,w.w\na.9,y\n"]);
});

test("a failing script is reported with its last words, its code and its split", async () => {
  const { attempt, list } = streaming({ in: "a\nb\n", "map.sh": "echo no rates file >&2; exit 3" });
  const { code, stderr } = await attempt("-mapper", "sh map.sh", "-D", "mapreduce.map.maxattempts=1");
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /The mapper `sh map.sh` failed with code 3\.\s+\| no rates file\s+on the split .*\/in:0\+4/,
  );
  expect(list()).not.toContain("out");
});

test("a mapper that reads one line of 50 MB succeeds, since its exit code decides", async () => {
  const { stream } = streaming({ in: Buffer.alloc(50e6, "some\tline\n") });
  const { parts } = await stream(
    "-mapper",
    "head -1",
    "-reducer",
    "NONE",
    "-D",
    "mapred.min.split.size=1000000000",
  );
  expect(parts).toEqual(["some\tline\n"]);
});

test("each file has its own map, whose script is told where it is, and no secret", async () => {
  const { shell, read, cwd } = streaming({ "in/a": "x\n", "in/b": "" });
  const { code, stderr } =
    await shell(`PLAIN=kept AWS_SECRET_ACCESS_KEY=hidden tusker streaming -input in -output out \
    -mapper env -numReduceTasks 0 -cmdenv 'GIVEN_TOKEN=a b=c' -D input.day=7 -D mapred.job.priority=HIGH -D db.password=hidden`);
  expect(code, stderr).toBe(0);
  expect(read("out/part-00000")).toContain(`mapreduce_map_input_file=file:${cwd}/in/a\t`);
  const variables = read("out/part-00001");
  expect(variables.split("\t\n")).toEqual(
    expect.arrayContaining([
      `map_input_file=file:${cwd}/in/b`,
      "map_input_length=0",
      "mapreduce_task_partition=1",
      "mapred_task_is_map=true",
      expect.stringMatching(/^mapred_tip_id=task_\d+_\d+_m_000001$/),
      "mapreduce_job_priority=HIGH",
      "input_day=7",
      "GIVEN_TOKEN=a b=c",
      "PLAIN=kept",
    ]),
  );
  expect(variables).not.toContain("hidden");
  expect(stderr).toContain("db.password looks like a secret");
});

test("aggregate, an archive and reporter lines work together", async () => {
  const { stream, shell } = streaming({
    in: "a\nb\na\n",
    "lib/map.sh": `sed 's/.*/LongValueSum:&\t2/'; echo reporter:counter:mine,maps,1 >&2`,
  });
  await shell("tar -czf lib.tgz -C lib map.sh");
  const { parts, stderr } = await stream(
    "-archives",
    "lib.tgz#tools",
    "-mapper",
    "tools/map.sh",
    "-reducer",
    "aggregate",
  );
  expect(parts).toEqual(["a\t4\nb\t2\n"]);
  expect(stderr).toContain("mine / maps: 1");
  expect(stderr).not.toContain("reporter:");
});

test.each([
  ["TextInputFormat", [], ["0\ta=1\n4\tb\n"]],
  [`${LIB}.NLineInputFormat`, ["-mapper", "cat"], ["0\ta=1\n", "4\tb\n"]],
  [
    "KeyValueTextInputFormat",
    ["-mapper", "cat", "-D", "key.value.separator.in.input.line=="],
    ["a\t1\nb\t\n"],
  ],
])("%s gives the mapper Hadoop's keys and values", async (format, flags, expected) => {
  const { parts } = await streaming({ in: "a=1\nb\n" }).stream(
    "-inputformat",
    format,
    "-reducer",
    "NONE",
    ...flags,
  );
  expect(parts).toEqual(expected);
});

test("a compressed SequenceFile that one job writes is the next one's input", async () => {
  const { stream, command, read } = streaming({ in: "b\t2\na\t1\n" });
  const { parts } = await stream(
    ...["-outputformat", "org.apache.hadoop.mapred.SequenceFileOutputFormat"],
    ...define("mapred.output.compress=true"),
  );
  expect(parts[0]).toMatch(/^SEQ.*DefaultCodec/s);
  await command(
    "streaming",
    ..."-input out -output text -inputformat SequenceFileAsTextInputFormat -mapper cat".split(" "),
  );
  expect(read("text/part-00000")).toBe("a\t1\nb\t2\n");
});

test("the exit codes are Hadoop's", async () => {
  const { command } = streaming({ in: "a\n", "taken/file": "" });
  const calls = ["-help", "-input in", "-input in -output taken", "-input missing -output out"];
  const results = await Promise.all(calls.map((call) => command("streaming", ...call.split(" "))));
  expect(results.map(({ code }) => code)).toEqual([0, 1, 4, 5]);
});

import { expect, test } from "vitest";
import { Call } from "../../src/streaming/call.js";
import { planStreaming } from "../../src/streaming/plan-streaming.js";
import { splitCommand } from "../../src/streaming/steps.js";

const plan = (words: string, D: string[] = [], cluster?: string) =>
  planStreaming(new Call(words.split(" ")), { D, ...(cluster && { cluster }) });

test("a command is split at spaces and quotes, and nothing else is special", () => {
  expect(splitCommand(String.raw`one'two "2"'three '' a\ b $X|* c${"\t"}d`)).toEqual([
    "one",
    'two "2"',
    "three",
    "a\\",
    "b",
    "$X|*",
    "c\td",
  ]);
  expect(() => splitCommand("awk '{print")).toThrow("never closed");
});

test("inputs come repeated, several at once and with commas, which a glob's braces may hold", async () => {
  expect((await plan("-input a b,c -output o -input d{1,2}")).inputs).toEqual(["a", "b", "c", "d{1,2}"]);
});

test("with a cluster, a plain input or output is on it, and a shipped file is local", async () => {
  const words =
    "-input /in -input file:///a -output /out -files x -cacheFile /c#y -file dir/m.py -mapper dir/m.py";
  expect(await plan(words, [], "cluster")).toMatchObject({
    inputs: ["hdfs:///in", "file:///a"],
    output: "hdfs:///out",
    files: ["x", "dir/m.py", "hdfs:///c#y"],
    streaming: { mapper: ["m.py"] },
  });
  expect(await plan(`${words} -jt local -fs local`, [], "cluster")).toMatchObject({
    cluster: undefined,
    output: "/out",
  });
});

test("NONE wins over -numReduceTasks, which wins over -D", async () => {
  const reducers = async (words: string) =>
    (await plan(`-input i -output o ${words}`, ["mapred.reduce.tasks=5"])).config.job?.reducers;
  expect(await reducers("-reducer cat")).toBe(5);
  expect(await reducers("-numReduceTasks 3")).toBe(3);
  expect(await reducers("-numReduceTasks 3 -reducer NONE")).toBe(0);
});

test.each(["fs.azure.sas.logs.example", "my.authToken", "db.pwd", "fs.s3a.secret.key"])(
  "the value of %s is kept out of the job",
  async (name) => {
    expect(JSON.stringify(await plan("-input i -output o", [`${name}=hidden`]))).not.toContain("hidden");
  },
);

test.each([
  ["-mapper com.example.WordMapper", "-mapper com.example.WordMapper is not supported: it is a Java class"],
  ["-inputformat com.example.TextInputFormat", "-inputformat com.example.TextInputFormat is not supported"],
  ["-outputformat MultipleTextOutputFormat", "-outputformat MultipleTextOutputFormat is not supported"],
  ["-partitioner com.example.Mine", "-partitioner com.example.Mine is not supported"],
  ["-jobconf mapred.output.key.comparator.class=a.B", "The comparator a.B is not supported"],
  ["-io typedbytes", "-io typedbytes is not supported"],
  ["-jobconf stream.map.output=rawbytes", "stream.map.output is not supported"],
  ["-jobconf textinputformat.record.delimiter=;", "textinputformat.record.delimiter is not supported"],
  ["-jobconf mapreduce.input.pathFilter.class=a.B", "mapreduce.input.pathFilter.class is not supported"],
  ["-jobconf stream.reduce.streamprocessor=uniq", "stream.reduce.streamprocessor is not supported"],
  ["-jobconf mapreduce.job.partitioner.class=a.B", "mapreduce.job.partitioner.class is not supported"],
  ["-libjars a.jar", "-libjars is not supported"],
  ["-inputreader StreamXmlRecordReader", "-inputreader is not supported"],
  ["-jt host:8021", "-jt host:8021 is not supported"],
  ["-mapper python3 map.py", '"map.py" belongs to no flag'],
  ["-maper cat", "Did you mean -mapper?"],
  ["-mapper", "-mapper needs a value"],
  ["-output other", "-output is given twice"],
  ["-cmdenv A", "-cmdenv takes NAME=VALUE"],
  ["-jobconf stream.map.output.field.separator=", "must be one or more characters"],
  ["-background", "-background needs a cluster"],
])("%s is refused by name", async (words, message) => {
  await expect(async () => plan(`-input i -output o ${words}`)).rejects.toThrow(message);
});

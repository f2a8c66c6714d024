import { execFile } from "node:child_process";
import { existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { systemUser } from "@tusker/filesystem";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { generateInput } from "../../../../benchmarks/src/workloads/inputs.js";
import { PEER } from "../../../../test/optional.js";
import { ClusterConnection } from "../../src/cluster/connection.js";
import { ClusterFolder } from "../../src/cluster/folder.js";
import { homeFolder } from "../../src/cluster/hdfs-folders.js";
import { reachableFileSystems } from "../../src/file-systems.js";
import { runFsCommand } from "../../src/fs/shell.js";
import { useCluster } from "../cluster/support.js";
import { example } from "../run/project.js";
import { COMMANDS, LOCAL_FILES } from "./shell-commands.js";

const BATCH = fileURLToPath(new URL("FsShellBatch.java", import.meta.url));
const STDIN = "typed\n";

const cluster = useCluster("--nodes", "3");
const { tusker } = cluster;
const local = join(cluster.cwd, "local");
let remote: string;

beforeEach(({ skip }) => skip(!existsSync(PEER), "there is no Hadoop to compare with"));
beforeAll(async () => {
  remote = (await cluster.json("cluster", "status")).webhdfs.replace("http", "webhdfs");
  await Promise.all(
    ["read", "write"].map((rights) => tusker("token", `--${rights}`, "--hadoop-file", rights)),
  );
  resetLocalFiles();
});

function resetLocalFiles() {
  rmSync(local, { recursive: true, force: true });
  for (const [name, content] of Object.entries(LOCAL_FILES)) {
    mkdirSync(dirname(join(local, name)), { recursive: true });
    writeFileSync(join(local, name), content);
    utimesSync(join(local, name), 1_600_000_000, 1_600_000_000);
  }
}

async function java([program, ...args]: string[], tokenFile = "write") {
  const env = { ...process.env, LC_ALL: "C.UTF-8", HADOOP_TOKEN_FILE_LOCATION: join(cluster.cwd, tokenFile) };
  return (await promisify(execFile)(program!, args, { cwd: local, env, maxBuffer: 1 << 26 })).stdout;
}

async function hadoopFs(commands: string[][], tokenFile?: string) {
  const classpath = (await java([PEER, "classpath"])).trim();
  const lines = commands.map((words) => words.join("\t"));
  const report = await java(["java", "-cp", classpath, BATCH, remote, STDIN, ...lines], tokenFile);
  return commands.map((_, at) => {
    const [code, ...outputs] = report.split("\n")[at]!.split(" ");
    const [out, err] = outputs.map((text) => Buffer.from(text, "base64").toString());
    return { code: Number(code), out: out!, err: err! };
  });
}

/** In this process, since there are so many. */
function tuskerFs(commands: string[][]) {
  return ClusterConnection.use(new ClusterFolder(cluster.folder).access("files"), async (connection) => {
    const fs = await connection.hdfs();
    const fileSystems = reachableFileSystems(fs);
    const results = [];
    for (const words of commands) {
      const out: Buffer[] = [];
      const err: string[] = [];
      const code = await runFsCommand(words, {
        fileSystems,
        folder: { fs, path: homeFolder(systemUser()) },
        localFolder: fileSystems.locate(local),
        user: systemUser(),
        layout: {},
        json: false,
        stdin: () => Readable.from([Buffer.from(STDIN)]),
        stdout: async (bytes) => void out.push(Buffer.from(bytes)),
        stderr: (text) => void err.push(text),
      });
      results.push({ code, out: Buffer.concat(out).toString(), err: err.join("") });
    }
    return results;
  });
}

/** Without what must differ between two runs: the present time, the file system's name and the usage text. */
function comparable({ code, out, err }: { code: number; out: string; err: string }) {
  const blur = (text: string) =>
    text
      .replace(/20(?!20|21)\d\d-\d\d-\d\d \d\d:\d\d(:\d\d)?/g, "NOW")
      .replace(/(?:web)?hdfs:\/\/[^/]*|^Usage: .*/gms, "");
  return { code, out: blur(out), err: blur(err) };
}

test("Hadoop's shell and ours print the same, and exit alike, for every command", async () => {
  const theirs = await hadoopFs(COMMANDS);
  resetLocalFiles();
  const ours = await tuskerFs(COMMANDS);
  for (const [at, words] of COMMANDS.entries())
    expect.soft(comparable(ours[at]!), words.join(" ")).toEqual(comparable(theirs[at]!));
});

test("Hadoop's shell reports capacity, and uses its trash", async () => {
  const trash = ["-D", "fs.trash.interval=1", "-rm", "/old"];
  const [df, , , trashed] = await hadoopFs([
    ["-df"],
    ["-put", "a", "/old"],
    trash,
    ["-cat", ".Trash/Current/old"],
  ]);
  expect(df!.out).toMatch(/^Filesystem +Size +Used +Available +Use%\nwebhdfs:\S+( +\d+){4}%\n$/);
  expect(trashed!.out).toBe(LOCAL_FILES.a);
});

test("Hadoop's shell is refused without a token, and told why when its token only reads", async () => {
  const commands = [
    ["-ls", "/"],
    ["-put", "a", "/refused"],
  ];
  expect(await hadoopFs(commands, "read")).toMatchObject([
    { code: 0 },
    { code: 1, err: expect.stringContaining("may only read") },
  ]);
  expect(await hadoopFs(commands, "none")).toMatchObject([
    { code: 1, err: "ls: Unauthorized\n" },
    { code: 1 },
  ]);
});

test.each(["hadoop", "spark"])(
  "%s reads its input from our HDFS, and commits the local answer to it",
  async (peer) => {
    await generateInput("wordcount", 1, join(cluster.cwd, peer), 1);
    await tusker("fs", "-D", "hdfs.blockSize=256KB", "-put", peer, "/");
    await java([PEER, peer, "wordcount", `${remote}/${peer}`, `${remote}/${peer}.out`]);

    const parts = peer === "hadoop" ? ["part-r-00000", "part-r-00001"] : ["part-00000", "part-00001"];
    const listed = await tusker("fs", "-ls", "-C", `/${peer}.out`);
    expect(listed).toBe(["_SUCCESS", ...parts].map((name) => `/${peer}.out/${name}\n`).join(""));
    const sortedLines = (text: string) => text.split("\n").sort().join("\n");
    const expected = await tusker("run", example("wordcount.ts"), peer, "--cluster", "");
    expect(sortedLines(await tusker("fs", "-cat", `/${peer}.out/part-*`))).toBe(sortedLines(expected));
  },
);

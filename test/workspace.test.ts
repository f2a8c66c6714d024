import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { derivedManifest, libraries, librariesImportedBy, readPackage, root } from "../scripts/workspace.mjs";

/** What each library may import. It may name only those above it, so there can be no cycle. */
const arrows: Record<string, string[]> = {
  rpc: [],
  filesystem: [],
  "transport-nats": ["rpc"],
  "journal-etcd": ["rpc"],
  "filesystem-s3": ["rpc", "filesystem"],
  hdfs: ["rpc", "filesystem"],
  "mapreduce-core": ["rpc", "filesystem"],
  "scheduler-fifo": ["mapreduce-core"],
  "scheduler-queues": ["mapreduce-core"],
  "scheduler-fair": ["mapreduce-core", "scheduler-queues"],
  "scheduler-capacity": ["mapreduce-core", "scheduler-queues"],
  simulator: ["rpc", "filesystem", "mapreduce-core", "hdfs"],
};

function importsOf(folder: string): string[] {
  const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" });
  return sources
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [
      ...readFileSync(join(folder, "src", file), "utf8").matchAll(/(?:from |import\(?\s*)"([^"]+)"/g),
    ])
    .map(([, specifier]) => specifier!);
}

test("the allowed imports between libraries have no cycle", () => {
  const order = Object.keys(arrows);
  for (const [index, name] of order.entries()) {
    expect(order.slice(0, index)).toEqual(expect.arrayContaining(arrows[name]!));
  }
});

test.each(libraries)("$manifest.name imports only what the architecture allows", (library) => {
  const name = basename(library.folder);
  const imported = librariesImportedBy(library).map(({ folder }) => basename(folder));
  expect(arrows[name]).toEqual(expect.arrayContaining(imported));

  const specifiers = importsOf(library.folder);
  expect(specifiers).not.toContain("tusker");
  if (name !== "transport-nats")
    expect(specifiers.filter((each) => each.startsWith("@nats-io/"))).toEqual([]);
  if (name.startsWith("scheduler-")) {
    expect(specifiers.filter((each) => /^@tusker\/mapreduce-core(?!\/scheduler$)/.test(each))).toEqual([]);
  }
});

test("the benchmarks import no package's insides", () => {
  expect(importsOf(join(root, "benchmarks")).filter((each) => /\/(packages|apps)\//.test(each))).toEqual([]);
});

test("the installable package has the workspace's exports and dependencies", () => {
  const { exports, dependencies } = readPackage(root).manifest;
  expect({ exports, dependencies }, "Run `npm run sync-manifest`").toEqual(derivedManifest());
});

test("the lockfile names no host, so it installs from any registry", () => {
  expect(readFileSync(join(root, "pnpm-lock.yaml"), "utf8").match(/.*(https?:\/\/|tarball:).*/g)).toBeNull();
});

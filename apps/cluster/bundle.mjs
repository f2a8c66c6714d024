// Bundles the command. Loading a few files instead of hundreds halves a small job's time, and V8
// folds constants and inlines calls within one module better than across two: a fifth of a map's time.
//
// Packages in `dependencies` stay outside; that is where one with a binary, or one that is loaded
// through `createRequire`, belongs. All others are taken in, and their licences are written out.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@tusker/"));

for (const name of readdirSync("dist")) if (/\.c?js$/.test(name)) rmSync(join("dist", name));

// What is started is CommonJS, which loads sooner: an ES module that imports one of Node's own also
// loads all that the latter had put off. What users import is an ES module.
const formats = {
  main: "cjs",
  "task-entry": "cjs",
  "log-relay": "cjs",
  index: "js",
  job: "js",
  scheduler: "js",
  "export-runtime": "js",
};

// What `tusker run` needs is one file. Left alone, it is cut into seventy, by which other commands share each part.
const runChunk = { name: "embedded-run", test: /apps\/cluster\/src\/run\/(run|embedded)\.ts$/ };

// One build each: a chunk that two entries shared would bring the cost of imports back.
const results = await Promise.all(
  Object.entries(formats).map(([entry, extension]) =>
    build({
      input: `src/${entry}.ts`,
      platform: "node",
      external: (id) => outside.some((name) => id === name || id.startsWith(`${name}/`)),
      transform: { target: "node20" },
      output: {
        dir: "dist",
        format: extension === "cjs" ? "cjs" : "esm",
        strict: true,
        codeSplitting: { groups: entry === "main" ? [runChunk] : [] },
        entryFileNames: `${entry}.${extension}`,
        chunkFileNames: `${entry}.[name].${extension}`,
      },
    }),
  ),
);

cpSync("node_modules/@tusker/dashboard/dist", "dist/dashboard", { recursive: true });

const modules = results.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []));
const packages = new Set(modules.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", [...packages].sort().map(notice).join("\n\n"));

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { JobError } from "../../errors.js";
import { JOB_FILES } from "../../job-folder.js";
import { bundleModule, type CompileMessage } from "./bundle-module.js";
import { leaveNativeImports } from "./native-imports.js";

const ERRORS_SHOWN_MAX = 5;

const REMEDIES = [
  [/^Could not resolve/, ". Check the name, or install the package beside the job."],
  [/^No matching export .*"(runJob|testJob)"/, ". A job cannot run jobs: keep that code in another file."],
] as const;

/** CommonJS packages expect these, and an ES module has none. */
const COMMONJS_GLOBALS = [
  'import { createRequire as __createRequire } from "node:module";',
  "globalThis.require = __createRequire(import.meta.url);",
  "globalThis.__filename = import.meta.filename;",
  "globalThis.__dirname = import.meta.dirname;",
].join(" ");

export interface Bundle {
  readonly code: Uint8Array;
  readonly sourceMap: Uint8Array;
  /** Native add-ons, which the code imports by their paths on this machine. */
  readonly nativeImports?: readonly string[];
}

/**
 * Makes one module of a job and all that it imports, so that a worker needs no copy of the project.
 * `aliases` maps package names to files.
 */
export async function bundleJob(
  file: string,
  aliases: Readonly<Record<string, string>> = {},
): Promise<Bundle> {
  if (!existsSync(file)) throw new JobError(`There is no job file ${file}. Check the path.`);
  const nativeImports = new Set<string>();
  const outputFiles = await bundleModule(
    {
      entryPoints: [resolve(file)],
      absWorkingDir: process.cwd(),
      outfile: JOB_FILES.bundle,
      sourcemap: "external",
      alias: aliases,
      plugins: [leaveNativeImports(nativeImports)],
      banner: { js: COMMONJS_GLOBALS },
    },
    (errors) =>
      new JobError(
        [`${file} does not compile.`, ...errors.slice(0, ERRORS_SHOWN_MAX).map(describe)].join("\n"),
      ),
  );
  const contentOf = (name: string): Uint8Array =>
    outputFiles.find(({ path }) => path.endsWith(name))!.contents;
  return {
    code: contentOf(JOB_FILES.bundle),
    sourceMap: contentOf(JOB_FILES.sourceMap),
    nativeImports: [...nativeImports],
  };
}

function describe({ text, location }: CompileMessage): string {
  const remedy = REMEDIES.find(([fault]) => fault.test(text))?.[1] ?? "";
  if (!location) return `  ${text}${remedy}`;
  const { file, line, column, lineText } = location;
  return `  ${file}:${line}:${column + 1}: ${text}${remedy}\n    ${lineText.trim().slice(0, 200)}`;
}
